import { directionOf, type Side } from './Side.ts';
import { Vector } from './Vector.ts';

/** In court units a second. */
export class Velocity extends Vector {
  static readonly STILL = new Velocity(0, 0);

  static toward(side: Side, across: number, down: number): Velocity {
    return new Velocity(directionOf(side) * across, down);
  }

  get heading(): Side {
    return this.x < 0 ? 'left' : 'right';
  }

  get speed(): number {
    return this.length;
  }

  withSpeed(speed: number): Velocity {
    const scale = speed / this.speed;
    return new Velocity(this.x * scale, this.y * scale);
  }
}
