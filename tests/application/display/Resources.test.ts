import { Resources } from '../../../src/application/display/Resources.ts';

describe('resources', () => {
  it('are made once, ahead of need, and kept until unloaded', async () => {
    const resources = new Resources();
    const ping = { make: jest.fn(() => ({ hz: 491 })) };
    const unloaded = jest.fn();
    resources.unloaded.connect(unloaded);
    expect(resources.get(ping)).toBeUndefined();

    await Promise.all([resources.preload([ping]), resources.preload([ping])]);
    expect([resources.get(ping), ping.make.mock.calls.length]).toEqual([{ hz: 491 }, 1]);

    resources.unload([ping, ping]);
    expect([resources.get(ping), unloaded.mock.calls]).toEqual([undefined, [[{ hz: 491 }]]]);
  });

  it('can be tried again after a failure', async () => {
    const resources = new Resources();
    const flaky = { make: jest.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue({}) };

    await expect(resources.preload([flaky])).rejects.toThrow('offline');
    await resources.preload([flaky]);

    expect(resources.get(flaky)).toEqual({});
  });
});
