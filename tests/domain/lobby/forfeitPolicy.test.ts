import { aRoom, at, outcomeIn } from '../../support/aRoom.ts';

describe('a player who stays away', () => {
  it('forfeits after thirty seconds, counted from when they first went', () => {
    const room = aRoom().playing().build();

    room.markAway('left', at(10));
    room.markAway('left', at(20));

    expect(room.viewFor('bo', at(25)).seats.left).toMatchObject({ graceMsLeft: at(15), canForfeit: true });
    expect(room.viewFor('bo', at(25)).seats.right.graceMsLeft).toBeUndefined();
    expect(outcomeIn(room.update(at(39.9)))).toBeUndefined();
    expect(outcomeIn(room.update(at(40)))).toEqual({ how: 'forfeit', winner: 'right' });
  });

  it('does not forfeit if the rival stays away too', () => {
    const room = aRoom().playing().build();

    room.markAway('left', at(0));
    room.markAway('right', at(5));

    expect(outcomeIn(room.update(at(34)))).toBeUndefined();
    expect(outcomeIn(room.update(at(35)))).toEqual({ how: 'abandoned' });
  });

  it('forfeits as soon as the rival is back', () => {
    const room = aRoom().playing().build();

    room.markAway('left', at(0));
    room.markAway('right', at(29));
    room.markBack('right', at(33));

    expect(outcomeIn(room.update(at(33)))).toEqual({ how: 'forfeit', winner: 'right' });
  });

  it('does not forfeit a match that they never began to play', () => {
    const room = aRoom().countingDown().build();

    room.markPlayed('right', at(0));
    room.markAway('left', at(0));

    expect(room.viewFor('bo', at(1)).seats.left.canForfeit).toBe(false);
    expect(outcomeIn(room.update(at(30)))).toEqual({ how: 'neverStarted' });
  });

  it('is away from the moment that their connection closes', () => {
    const room = aRoom().playing().build();

    room.disconnect('bo', at(5));

    expect(outcomeIn(room.update(at(35)))).toEqual({ how: 'forfeit', winner: 'left' });
  });
});

describe('a player who leaves', () => {
  it('forfeits at once, even when ahead', () => {
    const room = aRoom().playing().build();
    room.recordProgress({ ticks: 900, score: { left: 10, right: 0 } });

    expect(outcomeIn(room.leave('ann', at(8)))).toEqual({ how: 'forfeit', winner: 'right' });
  });

  it('still wins if they had scored the last point', () => {
    const room = aRoom().playing().build();
    room.recordProgress({ ticks: 900, score: { left: 11, right: 0 }, winner: 'left' });

    expect(outcomeIn(room.leave('ann', at(8)))).toEqual({ how: 'played', winner: 'left' });
  });

  it('does not forfeit during the first countdown', () => {
    const events = aRoom().countingDown().build().leave('ann', at(1));

    expect(outcomeIn(events)).toEqual({ how: 'neverStarted' });
    expect(events[0].match).toMatchObject({ ticks: 0, result: { score: { left: 0, right: 0 } } });
  });

  it('does not forfeit to a rival who is away', () => {
    const room = aRoom().playing().build();
    room.markAway('right', at(0));

    expect(outcomeIn(room.leave('ann', at(1)))).toEqual({ how: 'abandoned' });
  });
});

it.each([
  [215_999, undefined],
  [216_000, { how: 'tooLong' }],
])('a match is called off after half an hour: at tick %i the outcome is %j', (ticks, outcome) => {
  const room = aRoom().playing().build();

  room.recordProgress({ ticks, score: { left: 0, right: 0 } });

  expect(outcomeIn(room.update(at(1)))).toEqual(outcome);
});
