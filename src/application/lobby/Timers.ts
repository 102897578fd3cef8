import type { Disconnect } from '../../domain/shared/index.ts';

/** Port: a monotonic clock, and timers that run even when there are no frames. */
export abstract class Timers {
  /** In milliseconds. */
  abstract now(): number;

  abstract every(ms: number, run: () => void): Disconnect;
}
