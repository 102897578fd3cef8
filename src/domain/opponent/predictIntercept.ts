import type { Rules } from '../game/index.ts';
import type { Position, Velocity } from '../shared/index.ts';

export interface Intercept {
  /** Where the ball will be when it gets there. */
  readonly y: number;
  readonly seconds: number;
  /** The vertical distance that it travels after its next bounce, which is the hard part to predict. */
  readonly afterBounce: number;
}

/** Follows a ball to `x` in a straight line through the walls, then folds the line back into the court. */
export function predictIntercept(from: Position, velocity: Velocity, x: number, rules: Rules): Intercept {
  const seconds = Math.max(0, (x - from.x) / velocity.x);
  const unfolded = from.y + velocity.y * seconds;
  const span = rules.court.height - 2 * rules.ballRadius;
  const folds = Math.round(unfolded / span);
  const y = unfolded - folds * span;
  return { y: folds % 2 === 0 ? y : -y, seconds, afterBounce: Math.max(0, Math.abs(unfolded) - span / 2) };
}
