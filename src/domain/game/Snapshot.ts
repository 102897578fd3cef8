import type { PerSide } from '../shared/index.ts';
import type { Status } from './Status.ts';

/** The whole state of a Game, as plain data. A Game with the same rules and arena can continue from it. */
export interface Snapshot {
  readonly status: Status;
  readonly tick: number;
  readonly random: number;
  readonly ball: BallSnapshot;
  /** Each paddle's y. */
  readonly paddles: PerSide<number>;
  /** Absent from snapshots that version 0.1.0 saved. */
  readonly paddleLengths?: PerSide<number>;
  readonly score: PerSide<number>;
  readonly arena?: CourtSnapshot;
}

export interface BallSnapshot {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly ticksToServe: number;
  /** Ticks since the serve or the last hit. */
  readonly ticksUntouched: number;
  readonly rally: number;
}

/** The game passes this on without reading it. The arena context adds its fields by declaration merging. */
export interface CourtSnapshot {}
