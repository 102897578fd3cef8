/** How long one player may keep the other waiting in a whole match. */
const PAUSE_ALLOWANCE_MS = 45_000;

/** Each absence uses at least this much of the allowance, so that a player cannot pause many times. */
const MIN_PAUSE_COST_MS = 10_000;

/** One player's absences from one match, and the pause time that they have left. */
export class Presence {
  hasPlayed = false;
  #pauseMsLeft = PAUSE_ALLOWANCE_MS;
  #absence: { readonly since: number; readonly isExcused: boolean } | undefined;

  get isAway(): boolean {
    return this.#absence !== undefined;
  }

  get pauseMsLeft(): number {
    return this.#pauseMsLeft;
  }

  /** 0 for a player who is present. */
  awayMs(now: number): number {
    return now - (this.#absence?.since ?? now);
  }

  isWaitedFor(now: number): boolean {
    return this.#absence !== undefined && (this.#absence.isExcused || this.awayMs(now) < this.#pauseMsLeft);
  }

  /** An excused absence uses none of the pause allowance. */
  markAway(now: number, { isExcused }: { isExcused: boolean }): void {
    this.#absence ??= { since: now, isExcused };
  }

  markBack(now: number): void {
    const cost = this.#absence?.isExcused === false ? Math.max(MIN_PAUSE_COST_MS, this.awayMs(now)) : 0;
    this.#pauseMsLeft = Math.max(0, this.#pauseMsLeft - cost);
    this.#absence = undefined;
  }
}
