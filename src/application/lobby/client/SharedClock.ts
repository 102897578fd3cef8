import { clamp } from '../../../domain/shared/index.ts';
import { MS_PER_TICK } from '../../../infrastructure/netcode/tickLength.ts';

/** It runs at most this much fast or slow while it makes up a difference, which nobody can see. */
const MAX_SLEW = 0.08;

/** In ticks. Any further out, and it jumps. */
const MAX_ERROR = 30;

/** A round trip this much slower than the best of late was held up one way, and says little about the time. */
const HELD_UP_MS = 15;
const TRIPS_KEPT = 8;

/** Keeps to the referee's timeline, so that neither player is ahead of the other. */
export class SharedClock {
  readonly #trips: number[] = [];
  #reading: number | undefined;
  #readAt = 0;
  #owed = 0;

  /** The usual round trip, in milliseconds. */
  get ping(): number | undefined {
    return this.#trips.toSorted((a, b) => a - b)[this.#trips.length >> 1];
  }

  /** From a reading that has just come from the referee. With none, time stands still. */
  set(reading: number | undefined, now: number): void {
    // After a stall most of the recent trips are seconds long, so the best one is used.
    const trip = this.#trips.length > 0 ? Math.min(...this.#trips) : 0;
    this.#reading = reading === undefined ? undefined : reading + trip / 2 / MS_PER_TICK;
    this.#readAt = now;
    this.#owed = 0;
  }

  hearPong(sentAt: number, reading: number | undefined, now: number): void {
    const trip = now - sentAt;
    if (this.#trips.push(trip) > TRIPS_KEPT) this.#trips.shift();
    const own = this.read(now);
    if (own === undefined || reading === undefined || trip > Math.min(...this.#trips) + HELD_UP_MS) return;

    const error = reading + trip / 2 / MS_PER_TICK - own;
    if (Math.abs(error) > MAX_ERROR) this.#reading = own + error;
    this.#owed = Math.abs(error) > MAX_ERROR ? 0 : error * 0.7;
  }

  /** In ticks, with their fraction. */
  read(now: number): number | undefined {
    if (this.#reading === undefined) return undefined;
    const passed = (now - this.#readAt) / MS_PER_TICK;
    const repaid = clamp(this.#owed, -passed * MAX_SLEW, passed * MAX_SLEW);
    this.#owed -= repaid;
    this.#readAt = now;
    return (this.#reading += passed + repaid);
  }
}
