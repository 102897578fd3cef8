import { EventDeduplicator } from '../../../src/infrastructure/netcode/client/EventDeduplicator.ts';

const hit = { type: 'hit', side: 'left' };

/** Each call has its own version of the past: the events by tick, and the confirmed tick. */
function aDeduplicator() {
  const rollback = { earliest: 0 };
  const deduplicator = new EventDeduplicator(rollback);
  return (events, confirmedTick = 0) => {
    Object.assign(rollback, { confirmedTick, at: (tick) => ({ events: events[tick] ? [events[tick]] : [] }) });
    return deduplicator.newEventsUpTo(40);
  };
}

describe('the event deduplicator', () => {
  it.each([
    ['the same hit, twenty ticks later', { 30: hit }, false],
    ['a hit later than that', { 31: hit }, true],
    ['a hit by the other side', { 10: { ...hit, side: 'right' } }, true],
    ['a glance', { 10: { ...hit, type: 'glance' } }, true],
  ])('after reporting a hit, decides whether %s is new', (_, rewritten, isNew) => {
    const report = aDeduplicator();
    report({ 10: hit });

    expect(report(rewritten)).toEqual(isNew ? Object.values(rewritten) : []);
  });

  it('does not report again a hit that was undone and comes back a little later', () => {
    const report = aDeduplicator();
    report({ 10: hit });
    report({}, 15);

    expect(report({ 25: hit }, 15)).toEqual([]);
  });

  it('reports a second bounce that closely follows a confirmed one', () => {
    const report = aDeduplicator();
    const bounce = { type: 'bounce' };
    report({ 10: bounce }, 12);

    expect(report({ 10: bounce, 15: bounce }, 12)).toEqual([bounce]);
  });

  it('delays a let until it is confirmed', () => {
    const report = aDeduplicator();
    const events = { 10: { type: 'let' } };

    expect([report(events, 9), report(events, 10)]).toEqual([[], [{ type: 'let' }]]);
  });
});
