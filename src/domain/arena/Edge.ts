import { timeToCapsule } from '../game/index.ts';
import { clamp, Vector, type Point, type Position, type Velocity } from '../shared/index.ts';
import type { Shape } from './ArenaPlan.ts';

/** One straight piece of a shape's outline, with the shape's thickness: a capsule at any angle. */
export class Edge {
  readonly #middle: Vector;
  readonly #along: Vector;
  readonly #across: Vector;
  readonly #halfLength: number;

  constructor(
    readonly from: Point,
    readonly to: Point,
    readonly radius: number,
  ) {
    const span = Vector.between(from, to);
    const { length } = span;
    this.#middle = new Vector((from.x + to.x) / 2, (from.y + to.y) / 2);
    this.#along = length > 0 ? new Vector(span.x / length, span.y / length) : new Vector(0, 1);
    this.#across = new Vector(this.#along.y, -this.#along.x);
    this.#halfLength = length / 2;
  }

  /** The distance from its surface to a point. Negative inside it. */
  gapTo(point: Point): number {
    return this.offsetOf(point).length - this.radius;
  }

  /** The vector to a point from the nearest point on the edge's centre line. */
  offsetOf(point: Point): Vector {
    const offset = Vector.between(this.#middle, point);
    const along = clamp(offset.dot(this.#along), -this.#halfLength, this.#halfLength);
    return new Vector(offset.x - this.#along.x * along, offset.y - this.#along.y * along);
  }

  /** Rotates the problem so that the edge is upright, and uses the same sweep as a paddle. */
  timeToTouch(ball: Position, velocity: Velocity, ballRadius: number): number {
    const offset = this.#upright(Vector.between(this.#middle, ball));
    return timeToCapsule(offset, this.#upright(velocity), this.#halfLength, this.radius + ballRadius);
  }

  #upright(vector: Point): Vector {
    return new Vector(this.#across.dot(vector), this.#along.dot(vector));
  }
}

export function edgesOf({ outlines, isClosed, radius }: Shape): Edge[] {
  return outlines.flatMap((points) => {
    const starts = isClosed || points.length === 1 ? points : points.slice(0, -1);
    return starts.map((from, index) => new Edge(from, points[(index + 1) % points.length]!, radius));
  });
}

/** Whether a point is inside closed outlines, by the nonzero winding rule. */
export function encloses(edges: readonly Edge[], { x, y }: Point): boolean {
  let winding = 0;
  for (const { from, to } of edges) {
    if (from.y <= y === to.y <= y) continue;
    const crossing = from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
    if (crossing > x) winding += Math.sign(to.y - from.y);
  }
  return winding !== 0;
}
