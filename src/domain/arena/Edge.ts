import { timeToCapsule } from '../game/index.ts';
import { clamp, Vector, type Point } from '../shared/index.ts';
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
    const span = new Vector(to.x - from.x, to.y - from.y);
    const { length } = span;
    this.#middle = new Vector((from.x + to.x) / 2, (from.y + to.y) / 2);
    this.#along = length > 0 ? new Vector(span.x / length, span.y / length) : new Vector(0, 1);
    this.#across = new Vector(this.#along.y, -this.#along.x);
    this.#halfLength = length / 2;
  }

  /** The air between it and a point. */
  gapTo(point: Vector): number {
    return this.offsetOf(point).length - this.radius;
  }

  /** To a point, from the nearest place on the edge's spine. */
  offsetOf(point: Vector): Vector {
    const offset = point.minus(this.#middle);
    const along = clamp(offset.dot(this.#along), -this.#halfLength, this.#halfLength);
    return new Vector(offset.x - this.#along.x * along, offset.y - this.#along.y * along);
  }

  /** Turned upright, it is swept just as a paddle is. */
  timeToTouch(ball: Vector, velocity: Vector, ballRadius: number): number {
    const offset = this.#upright(ball.minus(this.#middle));
    return timeToCapsule(offset, this.#upright(velocity), this.#halfLength, this.radius + ballRadius);
  }

  #upright(vector: Vector): Vector {
    return new Vector(vector.dot(this.#across), vector.dot(this.#along));
  }
}

export function edgesOf({ outlines, isClosed, radius }: Shape): Edge[] {
  return outlines.flatMap((points) => {
    const starts = isClosed || points.length === 1 ? points : points.slice(0, -1);
    return starts.map((from, index) => new Edge(from, points[(index + 1) % points.length]!, radius));
  });
}

/** Whether closed edges wind round a point. */
export function encloses(edges: readonly Edge[], { x, y }: Point): boolean {
  let turns = 0;
  for (const { from, to } of edges) {
    if (from.y <= y === to.y <= y) continue;
    const crossing = from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
    if (crossing > x) turns += Math.sign(to.y - from.y);
  }
  return turns !== 0;
}
