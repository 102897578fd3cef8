import type { VisibleGame, VisiblePaddle } from '../game/VisibleGame.ts';

export interface Forecast {
  /** Where the ball will be when it draws level with the paddle's face. */
  readonly y: number;
  readonly seconds: number;
  /** Wall bounces on the way. */
  readonly bounces: number;
}

/** Follows an oncoming ball in a straight line through the walls, then folds the line back into the court. */
export function forecast({ ball, rules }: VisibleGame, paddle: VisiblePaddle): Forecast {
  const seconds = Math.max(0, (paddle.front - ball.position.x) / ball.velocity.x);
  const unfolded = ball.position.y + ball.velocity.y * seconds;
  const span = rules.court.height - 2 * rules.ballRadius;
  const folds = Math.round(unfolded / span);
  const y = unfolded - folds * span;
  return { y: folds % 2 === 0 ? y : -y, seconds, bounces: Math.abs(folds) };
}
