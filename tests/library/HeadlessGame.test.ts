import { createGame, viewOf } from '../../src/index.ts';
import { aGame, playUntil, winPoint } from '../../src/testing/index.ts';

describe('a headless game', () => {
  it('calls its listeners after each tick, until they disconnect', () => {
    const game = createGame({ rules: 'basic', seed: 7 });
    const scores = [];
    const disconnect = game.on('score', ({ scorer }) => scores.push([scorer, game.view().right.score]));

    while (scores.length < 2) game.advance(0, 0);
    disconnect();
    while (game.status === 'Playing') game.advance(0, 0);

    expect(scores).toEqual([
      ['right', 1],
      ['right', 2],
    ]);
    expect(game.winner).toBe('right');
  });

  it('works with the test helpers and viewOf', () => {
    const game = createGame();

    winPoint(game, 'right');

    expect(viewOf(game).right.score).toBe(1);
  });

  it('plays on from a snapshot that was taken before the start', () => {
    const game = createGame();

    game.restore(aGame().notStarted().build().snapshot());

    expect(playUntil(game, 'serve').type).toBe('serve');
  });
});
