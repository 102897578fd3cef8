import { timeToWalls, type Rules } from '../game/index.ts';
import { directionOf, Velocity, type Position, type Vector } from '../shared/index.ts';
import type { EdgeGrid, FixtureEdge } from './EdgeGrid.ts';
import type { Fixture } from './Fixture.ts';

/** No bounce is steeper than this slope, or the ball would take too long to cross the court. */
const MAX_SLOPE = 2.5;
/** A ball that approaches an edge more slowly than this is sliding along it. */
const MIN_APPROACH = 1e-6;

/** Finds what a ball's flight meets in an arena. It has no state, and every method is a query. */
export class Obstacles {
  readonly #ballRadius: number;
  /** The y of a ball that touches the bottom wall. */
  readonly #maxY: number;

  constructor(
    private readonly grid: EdgeGrid,
    { court, ballRadius }: Rules,
  ) {
    this.#ballRadius = ballRadius;
    this.#maxY = court.height / 2 - ballRadius;
  }

  /** Seconds until the ball touches something solid. Beyond `timeLeft`, the answer need not be exact. */
  timeToTouch(from: Position, velocity: Velocity, timeLeft: number): number {
    if (this.grid.isClear(from, velocity, timeLeft)) return timeToWalls(from.y, velocity.y, this.#maxY);
    return this.firstContact(from, velocity, timeLeft).seconds;
  }

  /** The triggers that the ball would enter from outside, if nothing stopped it: once for each edge that it meets. */
  triggersEntered(from: Position, velocity: Velocity, timeLeft: number): { fixture: Fixture; seconds: number }[] {
    if (this.grid.isClear(from, velocity, timeLeft)) return [];
    const entered = [];
    for (const { edge, fixture } of this.grid.along(from, from.after(timeLeft, velocity))) {
      if (fixture.isSolid) continue;
      const seconds = edge.timeToTouch(from, velocity, this.#ballRadius);
      if (seconds <= timeLeft && !fixture.overlaps(from, this.#ballRadius)) entered.push({ fixture, seconds });
    }
    return entered;
  }

  /** The first solid edge that the ball touches. With no edge, it is the top or bottom wall. */
  firstContact(from: Position, velocity: Velocity, timeLeft: number): { seconds: number } & Partial<FixtureEdge> {
    let soonest = timeToWalls(from.y, velocity.y, this.#maxY);
    let first: FixtureEdge | undefined;
    for (const nearby of this.grid.along(from, from.after(timeLeft, velocity))) {
      if (!nearby.fixture.isSolid) continue;
      const seconds = nearby.edge.timeToTouch(from, velocity, this.#ballRadius);
      if (!(seconds < soonest)) continue;
      // A ball that starts a little inside, moving out, keeps moving out.
      if (nearby.edge.offsetOf(from.after(seconds, velocity)).dot(velocity) > -MIN_APPROACH) continue;
      soonest = seconds;
      first = nearby;
    }
    return { seconds: soonest, fixture: first?.fixture, edge: first?.edge };
  }
}

export function reflect(velocity: Velocity, normal: Vector): Velocity {
  const scale = (2 * normal.dot(velocity)) / normal.dot(normal);
  const mirrored = new Velocity(velocity.x - scale * normal.x, velocity.y - scale * normal.y);
  if (Math.abs(mirrored.y) <= MAX_SLOPE * Math.abs(mirrored.x)) return mirrored;

  // Flatten it toward the side that it is heading for, unless that would lead back into the wall.
  const flattened = (direction: number): Velocity =>
    new Velocity(direction, Math.sign(mirrored.y) * MAX_SLOPE).withSpeed(velocity.speed);
  const onward = flattened(directionOf(mirrored.heading));
  return normal.dot(onward) > 0 ? onward : flattened(-directionOf(mirrored.heading));
}
