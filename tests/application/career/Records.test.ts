import { Records } from '../../../src/application/career/Records.ts';
import { anApp } from '../../support/anApp.ts';
import { aStore } from '../../support/aStore.ts';

async function visit(store = aStore()) {
  const app = anApp({ store });
  const records = new Records(store, app.notices, app.local);
  await records.load();
  return { ...app, records };
}

const withBests = (modern) =>
  aStore({ records: JSON.stringify({ version: 1, data: { bests: { modern }, results: {} } }) });

describe('records', () => {
  /** Stands still for a whole match. */
  async function lose(app, setup = {}) {
    app.playing({ right: 'cpu-5', target: 3, ...setup }).wait(120);
    await app.records.load();
    return app.local.localMatch;
  }

  it('from two open tabs are all kept', async () => {
    const store = aStore();
    const [one, other] = [await visit(store), await visit(store)];

    const matches = await Promise.all([lose(one), lose(other, { target: 7 })]);
    matches.push(await lose(one));

    const { records } = await visit(store);
    expect(records.resultsAgainst('cpu-5')).toEqual({ won: 0, lost: 3 });
    expect(records.bestsUnder('modern').longestRally).toBe(
      Math.max(...matches.map((match) => match.highlights.longestRally)),
    );
  });

  it('tell which were broken', async () => {
    const app = await visit(withBests({ longestRally: 999, topSpeed: 1 }));

    const match = await lose(app);

    expect(['longestRally', 'topSpeed'].map((record) => app.records.wasBrokenIn(match, record))).toEqual([false, true]);
  });

  it('are set by a first match, and are not broken by it or by its equal', async () => {
    const first = await visit();
    const match = await lose(first);
    const second = await visit(withBests(match.highlights));

    expect(first.records.bestsUnder('modern')).toEqual(match.highlights);
    expect(first.records.wasBrokenIn(match, 'topSpeed')).toBe(false);
    expect(second.records.wasBrokenIn(await lose(second), 'topSpeed')).toBe(false);
  });

  it('take a rally as soon as it is over, and never one from an arena', async () => {
    const { records, local, playing } = await visit();
    const { setup } = playing().local.localMatch;
    const match = {
      category: 'standard',
      setup,
      recording: {},
      highlights: { longestRally: 5, topSpeed: 600 },
    };

    local.happened.emit({ type: 'hit' }, match);
    local.happened.emit({ type: 'score' }, { ...match, recording: { arena: {} } });
    expect([records.value.bests, records.wasBrokenIn(match, 'topSpeed')]).toEqual([{}, false]);

    local.happened.emit({ type: 'score' }, match);
    expect(records.value.bests).toEqual({ modern: match.highlights });
  });

  it('count a win from either side, and nothing between two people', async () => {
    const { records, local, playing } = await visit();

    for (const left of ['cpu-2', 'human'])
      local.happened.emit({ type: 'gameOver', winner: 'right' }, playing({ left, right: 'human' }).local.localMatch);

    expect(records.value.results).toEqual({ 'cpu-2': { won: 1, lost: 0 } });
  });

  it('are not set by two CPUs', async () => {
    const store = aStore();

    const match = await lose(await visit(store), { left: 'cpu-1' });

    expect(match.runner.match.status).toBe('GameOver');
    expect(store.texts).toEqual({});
  });
});
