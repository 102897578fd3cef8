import { ResourceCache } from '../../../src/application/display/ResourceCache.ts';

describe('resources', () => {
  it('are created once, before they are needed, and kept until unloaded', async () => {
    const resources = new ResourceCache();
    const ping = { create: jest.fn(() => ({ hz: 491 })) };
    const unloaded = jest.fn();
    resources.unloaded.connect(unloaded);
    expect(resources.get(ping)).toBeUndefined();

    await Promise.all([resources.preload([ping]), resources.preload([ping])]);
    expect([resources.get(ping), ping.create.mock.calls.length]).toEqual([{ hz: 491 }, 1]);

    resources.unload([ping, ping]);
    expect([resources.get(ping), unloaded.mock.calls]).toEqual([undefined, [[{ hz: 491 }]]]);
  });

  it('can be tried again after a failure', async () => {
    const resources = new ResourceCache();
    const flaky = { create: jest.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue({}) };

    await expect(resources.preload([flaky])).rejects.toThrow('offline');
    await resources.preload([flaky]);

    expect(resources.get(flaky)).toEqual({});
  });
});
