/** A running server reads the clock ten times a second. A longer gap than this means that it was stalled. */
const MAX_GAP_MS = 400;

/** Clients drop their connections to a stalled server, and the server takes up to this long to notice. */
const RECOVERY_MS = 5000;

/** The time by which a room judges its players. It stands still while the server is stalled, since nobody can play. */
export class RoomClock {
  #now = 0;
  #realTime: number;
  #stalledAt = -Infinity;

  constructor(realTime: number) {
    this.#realTime = realTime;
  }

  /** In milliseconds since the room was made. */
  get now(): number {
    return this.#now;
  }

  /** A player who goes missing now was probably cut off by a stall. */
  get isRecovering(): boolean {
    return this.#now - this.#stalledAt < RECOVERY_MS;
  }

  advanceTo(realTime: number): 'ran' | 'stalled' {
    const gap = realTime - this.#realTime;
    this.#realTime = realTime;
    if (gap > MAX_GAP_MS) {
      this.#stalledAt = this.#now;
      return 'stalled';
    }
    this.#now += gap;
    return 'ran';
  }
}
