import type { Point } from '../../domain/shared/index.ts';
import { cross } from './polygonMath.ts';
import type { SizeLimits } from './SizeLimits.ts';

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
