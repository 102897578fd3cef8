import type { ReadonlyGame } from '../../../domain/game/index.ts';
import { perSide, type Side } from '../../../domain/shared/index.ts';

/**
 * A live, read-only view that combines three moments of an online match: the ball and the arena as they are drawn,
 * the paddles as they are now, and the score as it has been announced. No Game is ever in this combined state.
 */
export function displayedGame(drawn: ReadonlyGame, present: ReadonlyGame, announced: ReadonlyGame): ReadonlyGame {
  const { rules, arena, court, ball } = drawn;
  const paddleOn = (side: Side): ReadonlyGame['paddles'][Side] => {
    const paddle = present.paddles[side];
    const { x, y, front, swing } = paddle;
    // A paddle changes its length when the ball is drawn collecting the power-up, and not before.
    return { x, y, front, swing, length: drawn.paddles[side].length, yAfter: paddle.yAfter.bind(paddle) };
  };
  return {
    rules,
    arena,
    court,
    ball,
    scoreBoard: announced.scoreBoard,
    fork: () => drawn.fork(),
    get tick() {
      return drawn.tick;
    },
    get status() {
      return announced.status;
    },
    get paddles() {
      return perSide(paddleOn);
    },
  };
}
