import { Velocity, type PerSide, type Position } from '../shared/index.ts';
import type { Court } from './Court.ts';
import { guardField } from './guardSnapshot.ts';
import type { Rules } from './Rules.ts';
import type { CourtSnapshot } from './Snapshot.ts';
import { timeToWalls } from './sweep.ts';

/** A court with only a top wall and a bottom wall. It has no state. */
export class PlainCourt implements Court {
  /** The y of a ball that touches the bottom wall. */
  readonly #maxY: number;

  constructor({ court, ballRadius }: Rules) {
    this.#maxY = court.height / 2 - ballRadius;
  }

  timeToWall(from: Position, velocity: Velocity): number {
    return timeToWalls(from.y, velocity.y, this.#maxY);
  }

  bounce(_: Position, velocity: Velocity): Velocity {
    return new Velocity(velocity.x, -velocity.y);
  }

  checkSnapshot(snapshot: CourtSnapshot | undefined): PerSide<number> {
    guardField('snapshot', 'arena', snapshot === undefined);
    return { left: 1, right: 1 };
  }

  trackFlight(): void {}
  beginTick(): void {}
  endTick(): void {}
  snapshot(): undefined {}
  restore(): void {}
}
