import { arenaOf, grantPower, powerUpsOf } from '../../../src/domain/arena/index.ts';
import { viewOf } from '../../../src/domain/game/index.ts';
import { displayedGame } from '../../../src/infrastructure/netcode/client/displayedGame.ts';
import { aGame, playTicks, winPoint } from '../../../src/testing/builders.ts';

it('shows the ball and power-ups of one moment, the paddles of another, and the score of a third', () => {
  const game = aGame().withArena('crystals').withBall({ x: 0, y: 0, vx: 400 }).build();
  const announced = game.fork();
  winPoint(game, 'left');
  const drawn = game.fork();
  grantPower(game, 'left', 'grow');
  playTicks(game, 10, { left: 1 });

  const displayed = displayedGame(drawn, game, announced);

  const { ball, left, tick, status } = viewOf(displayed);
  expect({ ball, tick, status }).toEqual({ ball: viewOf(drawn).ball, tick: drawn.tick, status: 'Playing' });
  expect(left).toMatchObject({ y: viewOf(game).left.y, height: 96, score: 0 });
  expect([powerUpsOf(displayed).held, arenaOf(displayed)]).toEqual([[], arenaOf(game)]);
  expect(displayed.fork().snapshot()).toEqual(drawn.snapshot());
});
