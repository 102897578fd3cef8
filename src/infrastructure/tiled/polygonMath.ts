import type { Point } from '../../domain/shared/index.ts';
import type { SizeLimits } from './SizeLimits.ts';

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

/** Whether a polygon's outline meets itself anywhere but at its corners. No corner may be repeated in a row. */
export function findSelfIntersection(polygon: readonly Point[], limits: SizeLimits): 'crosses' | 'touches' | undefined {
  if (polygon.length < 4) return undefined;
  const edges = polygon
    .map((from, index) => {
      const to = polygon[(index + 1) % polygon.length]!;
      return { from, to, left: Math.min(from.x, to.x), right: Math.max(from.x, to.x) };
    })
    .sort((a, b) => a.left - b.left);

  let touches = false;
  for (const [index, a] of edges.entries()) {
    let next = index + 1;
    for (; next < edges.length && edges[next]!.left <= a.right; next++) {
      const b = edges[next]!;
      if (a.to === b.from || b.to === a.from || !overlapInHeight(a, b)) continue;
      const [first, second] = [sideProduct(a, b), sideProduct(b, a)];
      if (first < 0 && second < 0) return 'crosses';
      touches ||= first <= 0 && second <= 0;
    }
    limits.count('pairs of edges that might cross', next - index);
  }
  return touches ? 'touches' : undefined;
}

interface Edge {
  readonly from: Point;
  readonly to: Point;
}

/** Below zero if the other edge's ends are on opposite sides of this one, and zero if an end is in line with it. */
function sideProduct({ from, to }: Edge, other: Edge): number {
  return cross(from, to, other.from) * cross(from, to, other.to);
}

function overlapInHeight(a: Edge, b: Edge): boolean {
  return (
    Math.min(a.from.y, a.to.y) <= Math.max(b.from.y, b.to.y) && Math.min(b.from.y, b.to.y) <= Math.max(a.from.y, a.to.y)
  );
}
