/** Value object: an immutable pair of numbers. x grows to the right and y grows downward. */
export class Vector {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  get length(): number {
    return Math.sqrt(this.dot(this));
  }

  minus(other: Vector): Vector {
    return new Vector(this.x - other.x, this.y - other.y);
  }

  dot(other: Vector): number {
    return this.x * other.x + this.y * other.y;
  }
}
