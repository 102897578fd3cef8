/** A running server reads the clock ten times a second. A longer gap than this means that it was stalled. */
const MAX_GAP_MS = 400;

/** The time that a Room is given. It stops while the server is stalled, so a stall uses nobody's grace period. */
export class RoomClock {
  #now = 0;

  constructor(private realTime: number) {}

  /** In milliseconds since the room was created. */
  get now(): number {
    return this.#now;
  }

  advanceTo(realTime: number): 'ran' | 'stalled' {
    const gap = realTime - this.realTime;
    this.realTime = realTime;
    if (gap > MAX_GAP_MS) return 'stalled';
    this.#now += gap;
    return 'ran';
  }
}
