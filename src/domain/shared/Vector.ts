import type { Point } from './Point.ts';

/**
 * Value object: an offset or a direction, for geometry. x grows to the right and y grows downward.
 * Position and Velocity do not extend it, because a subclass is slower to create and every tick creates them.
 */
export class Vector {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  static between(from: Point, to: Point): Vector {
    return new Vector(to.x - from.x, to.y - from.y);
  }

  get length(): number {
    return Math.sqrt(this.dot(this));
  }

  dot(other: Point): number {
    return this.x * other.x + this.y * other.y;
  }
}
