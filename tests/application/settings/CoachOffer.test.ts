import { Router } from '../../../src/application/navigation/Router.ts';
import { Notices } from '../../../src/application/notices/Notices.ts';
import { CoachOffer } from '../../../src/application/settings/CoachOffer.ts';
import { coachOfferFormat } from '../../../src/infrastructure/storage/formats/settingsFormats.ts';
import { JsonRepository } from '../../../src/infrastructure/storage/JsonRepository.ts';
import { aStore } from '../../support/aStore.ts';
import { settled } from '../../support/signals.ts';

async function aVisit(store = aStore()) {
  const [router, notices] = [new Router(), new Notices()];
  const offer = new CoachOffer(new JsonRepository(coachOfferFormat, store, notices), notices, router);
  await offer.load();
  return { offer, router, store };
}

describe('the offer of the coach', () => {
  it('stays open while the player is on the title, and is not made on the next visit', async () => {
    const { offer, router, store } = await aVisit();
    offer.markSeen();
    await settled();
    expect(offer.isOpen).toBe(true);

    router.goTo('settings');
    expect([offer.isOpen, (await aVisit(store)).offer.isOpen]).toEqual([false, false]);
  });

  it('waits for a player who arrived by a link, until they say no', async () => {
    const { offer, router, store } = await aVisit();
    router.goTo('lab');
    router.goBack();
    expect([offer.isOpen, store.texts]).toEqual([true, {}]);

    offer.close();
    expect(offer.isOpen).toBe(false);
  });
});
