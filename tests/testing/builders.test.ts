import { Arena, arenaPlans, ORIGINAL_POWERS } from '../../src/domain/arena/index.ts';
import { aGame, playTicks, playUntil } from '../../src/testing/builders.ts';

describe('a test written for release 0.1.0', () => {
  it('can send the ball straight at a wall', () => {
    const game = aGame().withBall({ y: -200, vx: 0, vy: -300 }).build();

    playUntil(game, 'bounce');

    expect(game.snapshot().ball).toMatchObject({ x: 0, vx: 0, vy: 300 });
  });

  it('can leave the ball still until it is served again', () => {
    const game = aGame().withBall({ vx: 0 }).build();

    playUntil(game, 'let');

    expect(game.tick).toBe(1200);
  });

  it.each([
    [490, 'left'],
    [-490, 'right'],
  ])('can put the ball beyond a goal line, at %i, for a point to the %s', (x, scorer) => {
    const game = aGame().withBall({ x, vx: x }).build();

    expect(playTicks(game, 1)).toMatchObject([{ type: 'score', scorer }]);
  });
});

it('builds a game in a given Arena, without preparing it again', () => {
  const arena = new Arena(arenaPlans.pinball, ORIGINAL_POWERS);

  expect(aGame().withArena(arena).build().arena).toBe(arena);
});
