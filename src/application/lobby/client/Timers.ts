import type { Disconnect } from '../../../domain/shared/index.ts';

/** Time that goes on with no frames, and never jumps. */
export abstract class Timers {
  /** In milliseconds. */
  abstract now(): number;
  abstract every(ms: number, run: () => void): Disconnect;
}
