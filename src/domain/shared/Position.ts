import type { Point } from './Point.ts';
import { Vector } from './Vector.ts';
import type { Velocity } from './Velocity.ts';

/** Value object: a point on the court, measured from the centre spot so that the two halves are exact mirrors. */
export class Position {
  static readonly CENTRE = new Position(0, 0);

  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  after(seconds: number, velocity: Velocity): Position {
    return new Position(this.x + velocity.x * seconds, this.y + velocity.y * seconds);
  }

  minus(other: Point): Vector {
    return Vector.between(other, this);
  }
}
