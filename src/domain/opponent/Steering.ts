import { SECONDS_PER_TICK, type Intent } from '../game/index.ts';

export const TICKS_TO_FULL_SPEED = 8;
/** A paddle at rest does not move for a shorter distance. */
const MIN_DISTANCE = 2;

/** Moves a paddle smoothly, as a person would: it accelerates, and brakes in time to stop at its target. */
export class Steering {
  /** Changes by at most 1 in a tick, up to TICKS_TO_FULL_SPEED. Negative is upward. */
  #speedStep = 0;

  /** How far a paddle moves while it gains full speed, or loses it. */
  static runUp(paddleSpeed: number): number {
    return paddleSpeed * stoppingDistance(TICKS_TO_FULL_SPEED);
  }

  /** The intent for this tick. `distance` is from the paddle down to its target. */
  intentToward(distance: number, paddleSpeed: number): Intent {
    if (this.#speedStep === 0 && Math.abs(distance) < MIN_DISTANCE) return 0;

    const direction = distance < 0 ? -1 : 1;
    const step = direction * this.#speedStep;
    const room = (direction * distance) / paddleSpeed;
    if (step < 0 || (step < TICKS_TO_FULL_SPEED && stoppingDistance(step + 1) <= room)) this.#speedStep += direction;
    else if (stoppingDistance(step) > room) this.#speedStep -= direction;
    return this.#speedStep / TICKS_TO_FULL_SPEED;
  }
}

/** For a paddle whose full speed is 1 unit a second. */
function stoppingDistance(speedStep: number): number {
  return speedStep * (speedStep + 1) * (SECONDS_PER_TICK / 2 / TICKS_TO_FULL_SPEED);
}
