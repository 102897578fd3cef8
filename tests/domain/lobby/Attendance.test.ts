import { Attendance, needsPauseWarning } from '../../../src/domain/lobby/index.ts';

const at = (seconds) => seconds * 1000;

/** A match that both have begun to play, after these absences of the left player. */
function aMatch(...absences) {
  const attendance = new Attendance();
  for (const side of ['left', 'right']) attendance.markPlayed(side);
  for (const [from, until] of absences) {
    attendance.markAway('left', at(from));
    attendance.markBack('left', at(until));
  }
  return attendance;
}

describe('who forfeits', () => {
  it('a player who stays away for thirty seconds, counted from when they first went', () => {
    const attendance = aMatch();

    attendance.markAway('left', at(10));
    attendance.markAway('left', at(20));

    expect([attendance.graceMsLeft('left', at(25)), attendance.verdictAt(at(39.9))]).toEqual([at(15), undefined]);
    expect(attendance.verdictAt(at(40))).toEqual({ how: 'forfeit', winner: 'right' });
  });

  it('nobody, when both stay away', () => {
    const attendance = aMatch();

    attendance.markAway('left', at(0));
    attendance.markAway('right', at(5));

    expect([attendance.verdictAt(at(34)), attendance.verdictAt(at(35))]).toEqual([undefined, { how: 'abandoned' }]);
  });

  it('the one who stays away, when the other is back in time', () => {
    const attendance = aMatch();
    attendance.markAway('left', at(0));
    attendance.markAway('right', at(29));

    attendance.markBack('right', at(33));

    expect(attendance.verdictAt(at(33))).toEqual({ how: 'forfeit', winner: 'right' });
  });

  it('not a player who was away from the start', () => {
    const attendance = new Attendance();
    attendance.markPlayed('right');

    attendance.markAway('left', at(0));

    expect(attendance.verdictAt(at(30))).toEqual({ how: 'neverStarted' });
  });

  it('not a player who leaves before play has begun', () => {
    expect(new Attendance().verdictOnLeaving('left')).toEqual({ how: 'neverStarted' });
  });

  it('a player who leaves, unless the rival is away', () => {
    const attendance = aMatch();
    expect(attendance.verdictOnLeaving('left')).toEqual({ how: 'forfeit', winner: 'right' });

    attendance.markAway('right', at(0));
    expect(attendance.verdictOnLeaving('left')).toEqual({ how: 'abandoned' });
  });
});

describe('play waits for a player', () => {
  const TWO_LONG_ABSENCES = [
    [0, 25],
    [30, 55],
  ];

  it('for 45 seconds in all, of which each absence uses at least ten', () => {
    const attendance = aMatch([0, 1], [10, 30]);
    expect(attendance.shouldWait(at(100))).toBe(false);

    attendance.markAway('left', at(100));

    expect([attendance.shouldWait(at(114.9)), attendance.shouldWait(at(115))]).toEqual([true, false]);
  });

  it('who is warned once an absence could cost them points', () => {
    const warned = [aMatch([0, 15]), aMatch([0, 16]), aMatch(...TWO_LONG_ABSENCES)].map((attendance) => [
      attendance.pauseMsLeft('left'),
      needsPauseWarning(attendance.pauseMsLeft('left')),
    ]);

    expect(warned).toEqual([
      [at(30), false],
      [at(29), true],
      [0, true],
    ]);
  });

  it('with no pauses left, if the server cut them off', () => {
    const attendance = aMatch(...TWO_LONG_ABSENCES);

    attendance.markAway('left', at(100), { isServersFault: true });

    expect(attendance.shouldWait(at(110))).toBe(true);
  });

  it('with no pauses left, if the rival has none either and is away too', () => {
    const attendance = aMatch(...TWO_LONG_ABSENCES);
    attendance.markAway('right', at(60));
    attendance.markBack('right', at(105));

    for (const side of ['left', 'right']) attendance.markAway(side, at(200));

    expect(attendance.shouldWait(at(201))).toBe(true);
  });

  it('at no cost to them, if they went while the rival was away', () => {
    const attendance = aMatch();
    attendance.markAway('left', at(0));
    attendance.markAway('right', at(5));

    for (const side of ['left', 'right']) attendance.markBack(side, at(20));

    expect([attendance.pauseMsLeft('left'), attendance.pauseMsLeft('right')]).toEqual([at(25), at(45)]);
  });
});

it.each([
  ['the rival went first', 5000, 45_000],
  ['both went at once', 2000, 35_000],
])('when %s, a player who went at %i ms has %i ms of pauses left on return', (_, wentAt, msLeft) => {
  const attendance = new Attendance();

  attendance.markAway('left', 2000);
  attendance.markAway('right', wentAt);
  attendance.markBack('right', 6000);

  expect(attendance.pauseMsLeft('right')).toBe(msLeft);
});
