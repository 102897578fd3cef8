import { CoachOffer } from '../../../src/application/settings/CoachOffer.ts';
import { anApp } from '../../support/anApp.ts';
import { settled } from '../../support/signals.ts';

describe('the coach', () => {
  it('is offered once', async () => {
    const { store, notices, router } = anApp();
    const [first, second] = [0, 1].map(() => new CoachOffer(store, notices, router));

    first.offerIfNew();
    await settled();
    expect(first.isOffering).toBe(true);
    router.goTo('settings');
    await second.load();
    second.offerIfNew();
    expect([first.isOffering, second.isOffering]).toEqual([false, false]);
  });

  it('is offered until the player says no', async () => {
    const { store, notices, router } = anApp();
    const welcome = new CoachOffer(store, notices, router);
    router.goTo('match');
    router.goTo('title');
    welcome.offerIfNew();
    await settled();
    expect(welcome.isOffering).toBe(true);

    welcome.decline();

    expect([welcome.isOffering, Object.keys(store.texts)]).toEqual([false, ['welcome']]);
  });
});
