import { needsPauseWarning } from '../../../src/domain/lobby/pausePolicy.ts';
import { SIDES } from '../../../src/domain/shared/index.ts';
import { aRoom, at, typesOf } from '../../support/aRoom.ts';

const TWO_LONG_ABSENCES = [
  [0, 25],
  [30, 55],
];

/** A match in which the left player has been away at these times. */
function aMatchAfter(...absences) {
  const room = aRoom().playing().build();
  for (const [from, until] of absences) {
    room.markAway('left', at(from));
    room.markBack('left', at(until));
  }
  return room;
}

const pauseSecondsIn = (room) => SIDES.map((side) => room.viewFor('ann', 0).seats[side].pauseMsLeft / 1000);
const pausesIn = (events) => typesOf(events).filter((type) => type.startsWith('match'));

describe('a match', () => {
  it('pauses when a player goes, and resumes when they are back', () => {
    const room = aMatchAfter();

    room.markAway('left', at(1));
    expect([room.update(at(1)), room.update(at(2))].map(pausesIn)).toEqual([['matchPaused'], []]);
    room.markBack('left', at(3));
    expect(pausesIn(room.update(at(3)))).toEqual(['matchResumed']);
  });

  it('is not resumed by moves that were made before the pause', () => {
    const room = aMatchAfter();
    room.markAway('left', at(1));
    room.update(at(1));

    room.markPlayed('left', at(2));

    expect(room.update(at(2))).toEqual([]);
  });

  it('waits 45 seconds in all for one player, and each absence uses at least ten', () => {
    const room = aMatchAfter([0, 1], [10, 30]);

    room.markAway('left', at(100));

    expect([room.update(at(114.9)), room.update(at(115))].map(pausesIn)).toEqual([['matchPaused'], ['matchResumed']]);
  });

  it('takes a player back at their next move, once it has gone on without them', () => {
    const room = aMatchAfter(...TWO_LONG_ABSENCES);
    room.markAway('left', at(100));
    expect(pausesIn(room.update(at(100)))).toEqual([]);

    room.markPlayed('left', at(101));

    expect(room.viewFor('bo', at(101)).seats.left.isAway).toBe(false);
  });

  it('never goes on with both players away, even if neither has pause time left', () => {
    const room = aMatchAfter(...TWO_LONG_ABSENCES);
    room.markAway('right', at(60));
    room.markBack('right', at(105));

    for (const side of SIDES) room.markAway(side, at(200));

    expect(pausesIn(room.update(at(201)))).toEqual(['matchPaused']);
  });

  it('pauses for a server stall, and then resumes', () => {
    const room = aMatchAfter();

    expect([room.markStalled(at(1)), room.update(at(1))].map(pausesIn)).toEqual([['matchPaused'], ['matchResumed']]);
    expect(aRoom().build().markStalled(at(1))).toEqual([]);
  });

  it.each([
    [4.9, []],
    [5, ['matchResumed']],
  ])('waits for a player with no pause time who goes within five seconds of a stall (%d s)', (seconds, events) => {
    const room = aMatchAfter(...TWO_LONG_ABSENCES);
    room.markStalled(at(100));

    room.markAway('left', at(100 + seconds));

    expect(pausesIn(room.update(at(110)))).toEqual(events);
  });
});

it.each([
  ['nothing if the rival went first', 5, [25, 45]],
  ['both players if they went together', 0, [25, 25]],
])('an absence costs %s', (_, wentAt, secondsLeft) => {
  const room = aMatchAfter();
  room.markAway('left', at(0));
  room.markAway('right', at(wentAt));

  for (const side of SIDES) room.markBack(side, at(20));

  expect(pauseSecondsIn(room)).toEqual(secondsLeft);
});

it.each([
  [[[0, 15]], 30, false],
  [[[0, 16]], 29, true],
  [TWO_LONG_ABSENCES, 0, true],
])('a player is warned once an absence could cost them points (after %j)', (absences, seconds, isWarned) => {
  const [secondsLeft] = pauseSecondsIn(aMatchAfter(...absences));

  expect([secondsLeft, needsPauseWarning(at(secondsLeft))]).toEqual([seconds, isWarned]);
});
