import type { PerSide, Side } from '../shared/index.ts';
import type { Power } from './Power.ts';

export interface PowerUpsSnapshot {
  readonly ticksToSpawn: number;
  /** What lies on each pickup spot, and what will in the next tick. */
  readonly offers: readonly (Power | null)[];
  readonly nextOffers: readonly (Power | null)[];
  /** Ticks left of each power, or 0. */
  readonly held: PerSide<Readonly<Record<Power, number>>>;
}

export interface ArenaSnapshot extends PowerUpsSnapshot {
  /** How many times faster the ball is than the last hit made it. */
  readonly haste: number;
  readonly lastHitter: Side | null;
}
