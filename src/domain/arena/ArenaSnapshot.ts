import type { PerSide, Side } from '../shared/index.ts';
import type { PowerName } from './powers/PowerName.ts';
import type { PowerSet } from './powers/PowerSet.ts';

/** The power on each pickup spot, or null. */
export type Offers = readonly (PowerName | null)[];

/** For each side, the ticks left of each power in play, or 0. */
export type HeldTicks = PerSide<Partial<Record<PowerName, number>>>;

export interface PowerUpsSnapshot {
  readonly ticksToSpawn: number;
  readonly offers: Offers;
  /** The offers from the next tick on. */
  readonly nextOffers: Offers;
  readonly held: HeldTicks;
  /** Absent when the original four are in play. */
  readonly powers?: PowerSet;
}

/** Stored checksums hash this as JSON, so the names and the order of its fields must never change. */
export interface ArenaSnapshot extends PowerUpsSnapshot {
  /** The speed factor, under its stored name: how many times faster the ball is than the last hit made it. */
  readonly haste: number;
  readonly lastHitter: Side | null;
}

declare module '../game/Snapshot.ts' {
  interface CourtSnapshot extends ArenaSnapshot {}
}
