const BEATS = 3;
const BEAT_MS = 500;

/** Three, two, one: time to find the ball again before play goes on. */
export class Countdown {
  #msLeft = 0;

  /** The number to show, or 0 when it is over. */
  get beat(): number {
    return Math.ceil(this.#msLeft / BEAT_MS);
  }

  restart(): void {
    this.#msLeft = BEATS * BEAT_MS;
  }

  runFrame(deltaMs: number): void {
    this.#msLeft = Math.max(0, this.#msLeft - deltaMs);
  }
}
