import { EventDeduplicator } from '../../../src/application/lobby/client/EventDeduplicator.ts';

const hit = { type: 'hit', side: 'left' };

/** Each telling has its own version of the past: events by tick, and how much of it is confirmed. */
function aHerald() {
  const rollback = { earliest: 0 };
  const deduplicator = new EventDeduplicator(rollback);
  return (events, confirmedTick = 0) => {
    Object.assign(rollback, { confirmedTick, at: (tick) => ({ events: events[tick] ? [events[tick]] : [] }) });
    return deduplicator.newsUpTo(40);
  };
}

describe('the herald', () => {
  it.each([
    ['the same hit, twenty ticks later', { 30: hit }, false],
    ['a hit later than that', { 31: hit }, true],
    ['a hit by the other side', { 10: { ...hit, side: 'right' } }, true],
    ['a glance', { 10: { ...hit, type: 'glance' } }, true],
  ])('having told a hit, takes %s for news or not', (_, rewritten, isNews) => {
    const tell = aHerald();
    tell({ 10: hit });

    expect(tell(rewritten)).toEqual(isNews ? Object.values(rewritten) : []);
  });

  it('does not tell again a hit that was undone and comes back a little later', () => {
    const tell = aHerald();
    tell({ 10: hit });
    tell({}, 15);

    expect(tell({ 25: hit }, 15)).toEqual([]);
  });

  it('tells a second bounce that closely follows a confirmed one', () => {
    const tell = aHerald();
    const bounce = { type: 'bounce' };
    tell({ 10: bounce }, 12);

    expect(tell({ 10: bounce, 15: bounce }, 12)).toEqual([bounce]);
  });

  it('holds a let until it is confirmed', () => {
    const tell = aHerald();
    const events = { 10: { type: 'let' } };

    expect([tell(events, 9), tell(events, 10)]).toEqual([[], [{ type: 'let' }]]);
  });
});
