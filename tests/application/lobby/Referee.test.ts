import { COUNT_IN_MS, Referee } from '../../../src/application/lobby/server/Referee.ts';
import { RoomMatch } from '../../../src/application/lobby/server/RoomMatch.ts';
import { Seating } from '../../../src/application/lobby/server/Seating.ts';
import { RoomClock } from '../../../src/domain/lobby/index.ts';
import { aGame } from '../../../src/testing/builders.ts';

const A_SECOND_IN = COUNT_IN_MS + 1001;

function aReferee(game = aGame().build()) {
  const referee = new Referee({ rules: 'modern', target: 11 }, 1, game);
  referee.resume(0);
  const hear = (side, intents, { epoch = 0, from = 0, at = A_SECOND_IN } = {}) =>
    referee.hear(side, { epoch, from, intents }, at);
  return { referee, hear, said: (side) => referee.streams[side].from(0) };
}

describe('the referee', () => {
  it('fills a gap with what was last held, and takes no more than was said', () => {
    const { hear, said } = aReferee();

    hear('left', [1]);
    hear('left', [-1], { from: 3 });

    expect(said('left')).toEqual([1, 1, 1, -1]);
  });

  it('pauses at the last tick that both have played, and counts in to that tick', () => {
    const { referee, hear, said } = aReferee();
    hear('left', [0, 0.5, 1, 1]);
    hear('right', [0, -1]);

    referee.pause();
    expect(said('left')).toEqual([0, 0.5]);
    expect(referee.sync(5000)).toMatchObject({ clock: undefined, epoch: 1, lastIntents: { left: 0.5, right: -1 } });

    referee.resume(5000);
    expect(referee.clockAt(5000 + COUNT_IN_MS)).toBeCloseTo(2);
  });

  it('hears nothing during a pause, nor anything from before one, however many there have been', () => {
    const { referee, hear, said } = aReferee();
    for (let pauses = 0; pauses < 257; pauses++) referee.pause();
    hear('left', [1], { epoch: 1 });
    referee.resume(0);

    hear('left', [0.5], { epoch: 0 });
    hear('left', [-1], { epoch: 1 });

    expect(said('left')).toEqual([-1]);
  });

  it('plays on for a side that is late, but never further than the other has played', () => {
    const { referee, hear } = aReferee();
    hear('left', [1, 1, 1]);

    referee.keepTime(60_000);

    expect(referee.game.tick).toBe(3);
  });

  it('keeps every intent of a long match', () => {
    const { hear, said } = aReferee();
    const intents = Array.from({ length: 5000 }, (_, tick) => (tick % 3) - 1);

    hear('left', intents, { at: 60_000 });

    expect(said('left').join()).toBe(intents.join());
  });
});

it.each([
  [215_999, undefined],
  [216_000, 'tooLong'],
])('a match at tick %i, of half an hour’s 216,000, has the result: %s', (tick, how) => {
  const game = aGame().build();
  game.restore({ ...game.snapshot(), tick });

  expect(new RoomMatch(aReferee(game).referee, new Seating(), new RoomClock(0)).ending?.how).toBe(how);
});
