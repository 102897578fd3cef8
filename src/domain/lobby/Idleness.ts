/** How long a stranger may keep a rival waiting for a match to start. */
export const MAX_IDLE_MS = 15_000;

/** Whether a player has kept a rival waiting too long. They then stay idle until they are ready and there. */
export class Idleness {
  #isIdle = false;
  #since: number | undefined;

  get isIdle(): boolean {
    return this.#isIdle;
  }

  update({ isReady, isAway, hasRival }: { isReady: boolean; isAway: boolean; hasRival: boolean }, now: number): void {
    const canPlay = isReady && !isAway;
    this.#since = hasRival && !canPlay ? (this.#since ?? now) : undefined;
    if (canPlay) this.#isIdle = false;
    else if (this.#since !== undefined && now - this.#since >= MAX_IDLE_MS) this.#isIdle = true;
  }
}

/** Nobody is paired with a stranger who would only keep them waiting. */
export function canBePaired({ isAway, isIdle }: { isAway: boolean; isIdle: boolean }): boolean {
  return !isAway && !isIdle;
}
