import { Welcome } from '../../../src/application/memory/Welcome.ts';
import { aTable } from '../../support/aTable.ts';
import { settled } from '../../support/signals.ts';

describe('the coach', () => {
  it('is offered once', async () => {
    const { shelf, notices, screens } = aTable();
    const [first, second] = [0, 1].map(() => new Welcome(shelf, notices, screens));

    expect(first.isOffering()).toBe(true);
    await settled();
    expect(first.isOffering()).toBe(true);
    screens.changeTo('settings');
    await second.load();
    expect([first.isOffering(), second.isOffering()]).toEqual([false, false]);
  });

  it('is offered until the player says no', async () => {
    const { shelf, notices, screens } = aTable();
    const welcome = new Welcome(shelf, notices, screens);
    screens.changeTo('match');
    welcome.isOffering();
    screens.changeTo('title');
    await settled();
    expect(welcome.isOffering()).toBe(true);

    welcome.decline();

    expect([welcome.isOffering(), Object.keys(shelf.texts)]).toEqual([false, ['welcome']]);
  });
});
