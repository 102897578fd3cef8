import { CoachOffer } from '../../../src/application/settings/CoachOffer.ts';
import { anApp } from '../../support/anApp.ts';
import { settled } from '../../support/signals.ts';

describe('the coach', () => {
  it('is offered once', async () => {
    const { store, notices, router } = anApp();
    const [first, second] = [0, 1].map(() => new CoachOffer(store, notices, router));

    expect(first.isOffering()).toBe(true);
    await settled();
    expect(first.isOffering()).toBe(true);
    router.changeTo('settings');
    await second.load();
    expect([first.isOffering(), second.isOffering()]).toEqual([false, false]);
  });

  it('is offered until the player says no', async () => {
    const { store, notices, router } = anApp();
    const welcome = new CoachOffer(store, notices, router);
    router.changeTo('match');
    welcome.isOffering();
    router.changeTo('title');
    await settled();
    expect(welcome.isOffering()).toBe(true);

    welcome.decline();

    expect([welcome.isOffering(), Object.keys(store.texts)]).toEqual([false, ['welcome']]);
  });
});
