import { playedMatchOf, RecordsService } from '../../../src/application/career/RecordsService.ts';
import { Arena, arenaPlans } from '../../../src/domain/arena/index.ts';
import { recordsFormat } from '../../../src/infrastructure/storage/formats/recordsFormat.ts';
import { JsonRepository } from '../../../src/infrastructure/storage/JsonRepository.ts';
import { anApp } from '../../support/anApp.ts';
import { aStore } from '../../support/aStore.ts';
import { settled } from '../../support/signals.ts';

async function aVisit(store = aStore()) {
  const app = anApp({ store });
  const service = new RecordsService(new JsonRepository(recordsFormat, store, app.notices), app.notices, app.local);
  await service.load();
  return { ...app, service };
}

const withBests = (modern) =>
  aStore({ records: JSON.stringify({ version: 1, data: { bests: { modern }, results: {} } }) });

/** The player stands still for a whole match. */
async function lose(app, setup = {}) {
  app.playing({ right: 'cpu-5', target: 3, ...setup }).wait(120);
  await app.service.load();
  return app.local.localMatch;
}

describe('the records', () => {
  it('count the matches of two open tabs', async () => {
    const store = aStore();
    const [one, other] = [await aVisit(store), await aVisit(store)];
    const matches = await Promise.all([lose(one), lose(other, { target: 7 })]);
    matches.push(await lose(one));

    const { records } = (await aVisit(store)).service;
    const rallies = matches.map((match) => playedMatchOf(match).highlights.longestRally);
    expect(records.resultsAgainst('cpu-5', 'standard')).toEqual({ won: 0, lost: 3 });
    expect(records.bestsUnder('modern', 'standard').longestRally).toBe(Math.max(...rallies));
  });

  it('say which of them a match broke', async () => {
    const app = await aVisit(withBests({ longestRally: 999, topSpeed: 1 }));
    const match = await lose(app);

    expect(['longestRally', 'topSpeed'].map((kind) => app.service.wasBrokenIn(match, kind))).toEqual([false, true]);
  });

  it('are not said to be broken by a match that falls short of what another tab has set', async () => {
    const app = await aVisit(withBests({ longestRally: 999, topSpeed: 1 }));
    Object.assign(app.store.texts, withBests({ longestRally: 999, topSpeed: 9999 }).texts);

    app.playing({ right: 'cpu-5', target: 3 });
    while (app.router.screen === 'match') {
      app.frame(100);
      await settled();
    }

    expect(app.service.wasBrokenIn(app.local.localMatch, 'topSpeed')).toBe(false);
  });

  it('are set by a first match, which breaks none', async () => {
    const app = await aVisit();
    const match = await lose(app);

    expect(app.service.records.bestsUnder('modern', 'standard')).toEqual(playedMatchOf(match).highlights);
    expect(app.service.wasBrokenIn(match, 'topSpeed')).toBe(false);
  });

  it('take a rally as soon as its point is scored', async () => {
    const { service, local, playing } = await aVisit();
    const longest = () => service.records.bestsUnder('modern', 'standard').longestRally;
    playing();

    local.match.ticked.emit([{ type: 'hit', rally: 5, velocity: { speed: 600 } }]);
    expect([longest(), service.wasBrokenIn(local.localMatch, 'longestRally')]).toEqual([0, false]);

    local.match.ticked.emit([{ type: 'score' }]);
    expect(longest()).toBe(5);
  });

  it('take the result of a match in an arena, but not its rallies', async () => {
    const app = await aVisit();
    app.arenas.setAll([{ id: 'pillars', open: () => new Arena(arenaPlans.pillars) }]);
    await lose(app, { arena: 'pillars' });

    expect(app.service.records.books.standard).toEqual({ bests: {}, results: { 'cpu-5': { won: 0, lost: 1 } } });
  });

  it('save nothing for two CPUs', async () => {
    const app = await aVisit();
    const match = await lose(app, { left: 'cpu-1' });

    expect([match.runner.match.status, app.store.texts]).toEqual(['GameOver', {}]);
  });
});
