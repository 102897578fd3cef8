import { SECONDS_PER_TICK, type Intent } from '../game/index.ts';

/** Ticks from rest to full speed. */
export const GEARS = 8;

/** A hand at rest does not fidget over less than this. */
const NEAR_ENOUGH = 2;

/** Moves a paddle as a hand does: it gathers speed, and brakes in time to stop where it means to. */
export class Hand {
  #gear = 0;

  /** How far a paddle goes while it gathers full speed, or loses it. */
  static runUp(paddleSpeed: number): number {
    return paddleSpeed * stoppingRoom(GEARS);
  }

  reach(distance: number, paddleSpeed: number): Intent {
    if (this.#gear === 0 && Math.abs(distance) < NEAR_ENOUGH) return 0;

    const way = distance < 0 ? -1 : 1;
    const gear = way * this.#gear;
    const room = (way * distance) / paddleSpeed;
    if (gear < 0 || (gear < GEARS && stoppingRoom(gear + 1) <= room)) this.#gear += way;
    else if (stoppingRoom(gear) > room) this.#gear -= way;
    return this.#gear / GEARS;
  }
}

/** The way that it takes to stop from a gear, in seconds at full speed. */
function stoppingRoom(gear: number): number {
  return gear * (gear + 1) * (SECONDS_PER_TICK / 2 / GEARS);
}
