import { Game, presets, Status } from '../../src/domain/game/index.ts';
import { playTicks, playUntil } from '../../src/testing/builders.ts';
import { flawless, idle, ofType, playOut } from '../support/players.ts';

it('plays a whole match, from the first serve to the result', () => {
  // Two players agree on the basic rules: first to three. Until they start, nothing moves.
  const game = new Game(presets.basic, 7);
  const score = () => [game.scoreBoard.scoreOf('left'), game.scoreBoard.scoreOf('right')];
  expect(playTicks(game, 500, { left: 1 })).toEqual([]);
  expect(game.status).toBe(Status.Start);

  // They start. The ball waits a second on the centre spot, and the toss sends it to the left.
  game.start();
  expect(game.ball.position).toEqual({ x: 0, y: 0 });
  expect(playUntil(game, 'serve').velocity.heading).toBe('left');
  expect(game.tick).toBe(120);

  // Left is not ready. The ball goes by, and is back on the centre spot, to be served to whoever missed.
  expect(playUntil(game, 'score')).toMatchObject({ scorer: 'right', rally: 0 });
  expect(score()).toEqual([0, 1]);
  expect(game.ball.position).toEqual({ x: 0, y: 0 });
  expect(playUntil(game, 'serve').velocity.heading).toBe('left');

  // Now both play well, and the ball goes back and forth, off paddles and walls.
  const rally = playOut(game, { left: flawless('left'), right: flawless('right') }, 7);
  expect(ofType('hit', rally).map((hit) => hit.side)).toEqual(['left', 'right', 'left', 'right']);
  expect(ofType('bounce', rally).length).toBeGreaterThan(0);
  expect(score()).toEqual([0, 1]);

  // Right stands still. Left takes three points in a row, and the third ends the match.
  const ending = playOut(game, { left: flawless('left'), right: idle });
  expect(ofType('score', ending).map((point) => point.scorer)).toEqual(['left', 'left', 'left']);
  expect(ending.at(-1)).toEqual({ type: 'gameOver', winner: 'left' });

  // The result stands, whatever anyone presses.
  game.start();
  expect(playTicks(game, 500, { right: -1 })).toEqual([]);
  expect(game.status).toBe(Status.GameOver);
  expect(game.winner).toBe('left');
  expect(score()).toEqual([3, 1]);
});
