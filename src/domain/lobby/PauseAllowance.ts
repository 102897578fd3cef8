import { GRACE_MS } from './holds.ts';

const ALLOWANCE_MS = 45_000;

/** So that many short pauses are no way round the allowance. */
const MIN_CHARGE_MS = 10_000;

/** How long one player may keep the other waiting in a whole match. After that, play goes on without them. */
export class PauseAllowance {
  #msLeft = ALLOWANCE_MS;

  get msLeft(): number {
    return this.#msLeft;
  }

  charge(absenceMs: number): void {
    this.#msLeft = Math.max(0, this.#msLeft - Math.max(MIN_CHARGE_MS, absenceMs));
  }
}

/** A player is warned as soon as their next absence could cost them points. */
export function needsPauseWarning(pauseMsLeft: number): boolean {
  return pauseMsLeft < GRACE_MS;
}
