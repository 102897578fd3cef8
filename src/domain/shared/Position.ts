import { Vector } from './Vector.ts';
import type { Velocity } from './Velocity.ts';

/** A point on the court, measured from the centre spot so that the two halves are exact mirrors. */
export class Position extends Vector {
  static readonly CENTRE = new Position(0, 0);

  after(seconds: number, velocity: Velocity): Position {
    return new Position(this.x + velocity.x * seconds, this.y + velocity.y * seconds);
  }
}
