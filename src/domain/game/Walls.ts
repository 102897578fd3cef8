import { Velocity, type Position } from '../shared/index.ts';
import type { Rules } from './Rules.ts';
import { timeToWalls } from './sweep.ts';

/** Whatever the ball bounces off, other than a paddle. */
export interface Walls {
  /** Seconds until the ball touches one. Beyond `timeLeft`, the answer need not be exact. */
  timeToTouch(ball: Position, velocity: Velocity, timeLeft: number): number;
  /** How the ball comes off the wall that it was last found to touch. */
  rebound(ball: Position, velocity: Velocity): Velocity;
}

/** The two walls that every court has, along its top and its bottom. */
export class Sidelines implements Walls {
  readonly #reach: number;

  constructor({ court, ballRadius }: Rules) {
    this.#reach = court.height / 2 - ballRadius;
  }

  timeToTouch(ball: Position, velocity: Velocity): number {
    return timeToWalls(ball.y, velocity.y, this.#reach);
  }

  rebound(_: Position, velocity: Velocity): Velocity {
    return new Velocity(velocity.x, -velocity.y);
  }
}
