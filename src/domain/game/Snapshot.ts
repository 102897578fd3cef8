import type { ArenaSnapshot } from '../arena/index.ts';
import type { PerSide } from '../shared/index.ts';
import type { Status } from './Status.ts';

/** All that changes in a Game, as plain data. With the same rules, it carries the match on exactly. */
export interface Snapshot {
  readonly status: Status;
  readonly tick: number;
  readonly random: number;
  readonly ball: BallSnapshot;
  /** Each paddle's y. */
  readonly paddles: PerSide<number>;
  readonly score: PerSide<number>;
  readonly arena?: ArenaSnapshot;
}

export interface BallSnapshot {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly ticksToServe: number;
  readonly ticksUntouched: number;
  readonly rally: number;
}
