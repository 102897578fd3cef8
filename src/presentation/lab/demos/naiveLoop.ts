import type { BallSnapshot, Rules } from '../../../domain/game/index.ts';
import type { Point } from '../../../domain/shared/index.ts';

/** Deliberately naive: move by however long the frame took, then look for overlaps. */
export function naiveFrame(ball: BallSnapshot, seconds: number, paddle: Point, rules: Rules): BallSnapshot {
  let { x, y, vx, vy } = ball;
  x += vx * seconds;
  y += vy * seconds;

  const wall = rules.court.height / 2 - rules.ballRadius;
  if (Math.abs(y) > wall) {
    y = Math.sign(y) * wall;
    vy = -vy;
  }

  const overlaps =
    Math.abs(x - paddle.x) < rules.paddleWidth / 2 + rules.ballRadius &&
    Math.abs(y - paddle.y) < rules.paddleLength.right / 2 + rules.ballRadius;
  if (overlaps) vx = -Math.abs(vx);
  return { ...ball, x, y, vx, vy };
}
