import { clamp } from '../../../domain/shared/index.ts';
import { MS_PER_TICK } from '../tickLength.ts';

/** While it corrects a small error, it runs at most this much fast or slow, which nobody can see. */
const MAX_SLEW = 0.08;

/** A larger error is corrected in one jump. */
const MAX_ERROR_TICKS = 30;

/** A round trip this much slower than the best recent one was delayed in one direction, and is not used. */
const MAX_EXTRA_DELAY_MS = 15;
const MAX_SAMPLES = 8;

/** A client's estimate of the server's clock, in ticks, so that neither player is ahead of the other. */
export class SyncedClock {
  readonly #roundTrips: number[] = [];
  #time: number | undefined;
  #readAt = 0;
  #error = 0;

  /** Valid after the first pong. */
  get medianRoundTripMs(): number {
    return this.#roundTrips.toSorted((a, b) => a - b)[this.#roundTrips.length >> 1]!;
  }

  /** Starts from a time that has just come from the server. With none, the clock stops. */
  set(serverTime: number | undefined, now: number): void {
    // After a stall most of the recent round trips are seconds long, so the best one is used.
    const roundTrip = this.#roundTrips.length > 0 ? Math.min(...this.#roundTrips) : 0;
    this.#time = serverTime === undefined ? undefined : serverTime + roundTrip / 2 / MS_PER_TICK;
    this.#readAt = now;
    this.#error = 0;
  }

  receivePong(sentAt: number, serverTime: number | undefined, now: number): void {
    const roundTrip = now - sentAt;
    if (this.#roundTrips.push(roundTrip) > MAX_SAMPLES) this.#roundTrips.shift();
    const time = this.read(now);
    if (time === undefined || serverTime === undefined) return;
    if (roundTrip > Math.min(...this.#roundTrips) + MAX_EXTRA_DELAY_MS) return;

    const error = serverTime + roundTrip / 2 / MS_PER_TICK - time;
    const shouldJump = Math.abs(error) > MAX_ERROR_TICKS;
    if (shouldJump) this.#time = time + error;
    this.#error = shouldJump ? 0 : error * 0.7;
  }

  /** Includes the fraction of a tick. */
  read(now: number): number | undefined {
    if (this.#time === undefined) return undefined;
    const passed = (now - this.#readAt) / MS_PER_TICK;
    const correction = clamp(this.#error, -passed * MAX_SLEW, passed * MAX_SLEW);
    this.#error -= correction;
    this.#readAt = now;
    return (this.#time += passed + correction);
  }
}
