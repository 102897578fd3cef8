import { pathAhead } from '../../../src/presentation/lab/pathAhead.ts';
import { aGame, playUntil, winPoint } from '../../../src/testing/builders.ts';

describe('the path ahead', () => {
  it('is the one that the ball goes on to take', () => {
    const game = aGame().withBall({ vx: 400, vy: 500 }).withPaddle('right', 200).build();

    expect(pathAhead(game)).toEqual([game.ball.position, playUntil(game, 'bounce').at, playUntil(game, 'score').at]);
  });

  it('goes from before a serve to the first paddle, and no further', () => {
    const game = aGame().withBall({ vx: 400, ticksToServe: 9 }).build();

    expect(pathAhead(game)).toEqual([game.ball.position, playUntil(game, 'hit').at]);
  });

  it('is not looked for past ten seconds, or after the match', () => {
    const game = aGame().withScore(10, 0).withBall({ vx: 1 }).build();
    expect(pathAhead(game)).toEqual([game.ball.position]);

    winPoint(game, 'left');
    expect(pathAhead(game)).toEqual([]);
  });
});
