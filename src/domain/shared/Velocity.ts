import { directionOf, type Side } from './Side.ts';

/** Value object: how fast the ball moves, in court units a second. */
export class Velocity {
  static readonly STILL = new Velocity(0, 0);

  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  static toward(side: Side, across: number, down: number): Velocity {
    return new Velocity(directionOf(side) * across, down);
  }

  get heading(): Side {
    return this.x < 0 ? 'left' : 'right';
  }

  get speed(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  withSpeed(speed: number): Velocity {
    const scale = speed / this.speed;
    return new Velocity(this.x * scale, this.y * scale);
  }
}
