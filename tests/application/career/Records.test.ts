import { Records } from '../../../src/application/career/Records.ts';
import { anApp } from '../../support/anApp.ts';
import { aStore } from '../../support/aStore.ts';

async function visit(store = aStore()) {
  const table = anApp({ store });
  const records = new Records(store, table.notices, table.host);
  await records.load();
  return { ...table, records };
}

const withBests = (modern) =>
  aStore({ records: JSON.stringify({ version: 1, data: { bests: { modern }, results: {} } }) });

describe('records', () => {
  /** Stands still for a whole match. */
  async function lose(table, setup = {}) {
    table.playing({ right: 'cpu-5', target: 3, ...setup }).wait(120);
    await table.records.load();
    return table.host.match;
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
    const table = await visit(withBests({ longestRally: 999, topSpeed: 1 }));

    const match = await lose(table);

    expect(['longestRally', 'topSpeed'].map((record) => table.records.wasBrokenIn(match, record))).toEqual([
      false,
      true,
    ]);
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
    const { records, playing } = await visit();
    const { setup } = playing().host.match;
    const match = {
      kind: 'fresh',
      category: 'standard',
      setup,
      game: {},
      highlights: { longestRally: 5, topSpeed: 600 },
    };

    records.onEvent({ type: 'hit' }, match);
    records.onEvent({ type: 'score' }, { ...match, game: { arena: {} } });
    expect([records.value.bests, records.wasBrokenIn(match, 'topSpeed')]).toEqual([{}, false]);

    records.onEvent({ type: 'score' }, match);
    expect(records.value.bests).toEqual({ modern: match.highlights });
  });

  it('count a win from either side, and nothing between two people', async () => {
    const { records, playing } = await visit();

    for (const left of ['cpu-2', 'human'])
      records.onEvent({ type: 'gameOver', winner: 'right' }, playing({ left, right: 'human' }).host.match);

    expect(records.value.results).toEqual({ 'cpu-2': { won: 1, lost: 0 } });
  });

  it('are not set by two CPUs', async () => {
    const store = aStore();

    const match = await lose(await visit(store), { left: 'cpu-1' });

    expect(match.game.status).toBe('GameOver');
    expect(store.texts).toEqual({});
  });
});
