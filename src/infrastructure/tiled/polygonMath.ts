import type { Point } from '../../domain/shared/index.ts';

export type Outline = readonly Point[];

export function clockwise(polygon: Outline): Outline {
  return signedArea(polygon) < 0 ? polygon.toReversed() : polygon;
}

/** Compares points from top to bottom, and then from left to right. */
export function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

/** Positive if the outline runs clockwise on the screen. */
export function signedArea(loop: Outline): number {
  return loop.reduce((sum, { x, y }, index) => sum + loop.at(index - 1)!.x * y - x * loop.at(index - 1)!.y, 0) / 2;
}

/** The cross product of the steps from `a` to `b` and from `b` to `c`. */
export function cross(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

export function dot(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
}
