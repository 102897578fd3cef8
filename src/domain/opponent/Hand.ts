import type { Intent } from '../game/Intent.ts';
import { SECONDS_PER_TICK } from '../game/time.ts';

/** Ticks from rest to full speed. */
export const GEARS = 8;

/** A hand at rest does not fidget over less than this. */
const NEAR_ENOUGH = 2;

/** Moves a paddle as a hand does: it gathers speed, and brakes in time to stop where it means to. */
export class Hand {
  #gear = 0;

  /** How far a paddle goes while it gathers full speed, or loses it. */
  static runUp(paddleSpeed: number): number {
    return (paddleSpeed * SECONDS_PER_TICK * (GEARS + 1)) / 2;
  }

  reach(distance: number, paddleSpeed: number): Intent {
    if (this.#gear === 0 && Math.abs(distance) < NEAR_ENOUGH) return 0;

    const way = distance < 0 ? -1 : 1;
    const canStopFrom = (gear: number): boolean =>
      paddleSpeed * SECONDS_PER_TICK * gear * (gear + 1) <= 2 * GEARS * way * distance;

    const gear = way * this.#gear;
    if (gear < 0 || (gear < GEARS && canStopFrom(gear + 1))) this.#gear += way;
    else if (!canStopFrom(gear)) this.#gear -= way;
    return this.#gear / GEARS;
  }
}
