import type { Disconnect } from '../../domain/shared/index.ts';

/** Port: a monotonic clock, and timers that run even when there are no frames. */
export interface Timers {
  /** In milliseconds. */
  now(): number;
  every(ms: number, run: () => void): Disconnect;
}
