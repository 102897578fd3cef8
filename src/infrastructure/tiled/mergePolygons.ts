import type { Shape } from '../../domain/arena/index.ts';
import type { Point } from '../../domain/shared/index.ts';
import { clockwise, cross, dot, inReadingOrder, signedArea, type Outline } from './polygonMath.ts';
import type { SizeLimits } from './SizeLimits.ts';

/** The edges that leave each corner. */
type EdgesByCorner = Map<Point, { readonly to: Point; readonly group: PolygonGroup }[]>;

/** Polygons that have been joined, as a union-find set. */
class PolygonGroup {
  #parent: PolygonGroup = this;

  get root(): PolygonGroup {
    let group = this.#parent;
    while (group.#parent !== group) {
      // Path halving, which makes the next search shorter.
      group.#parent = group.#parent.#parent;
      group = group.#parent;
    }
    return group;
  }

  join(other: PolygonGroup): void {
    this.root.#parent = other.root;
  }
}

/**
 * Joins polygons that share whole edges, as neighbouring tiles do. Every polygon is made clockwise,
 * so a shared edge appears once in each direction and cancels out. The remaining edges form the outlines.
 * A shape keeps every outline of its polygons, so it covers the same area, even where they overlap.
 */
export function mergePolygons(polygons: readonly Outline[], limits: SizeLimits): Shape[] {
  const edgesFrom = unsharedEdgesOf(polygons);
  const loops: { outline: Outline; group: PolygonGroup; area: number }[] = [];
  for (const start of [...edgesFrom.keys()].sort(inReadingOrder)) {
    while (edgesFrom.get(start)!.length > 0) {
      const { loop, group } = traceLoop(start, edgesFrom);
      const outline = withoutCollinearPoints(loop);
      limits.count('corners', outline.length);
      if (outline.length > 2) loops.push({ outline, group, area: signedArea(outline) });
    }
  }

  const outlinesByGroup = new Map<PolygonGroup, Outline[]>();
  // The outer outline comes first. Holes run anticlockwise, so their areas are negative.
  for (const { outline, group } of loops.toSorted((a, b) => Math.max(0, b.area) - Math.max(0, a.area))) {
    if (!outlinesByGroup.has(group.root)) outlinesByGroup.set(group.root, []);
    outlinesByGroup.get(group.root)!.push(outline);
  }
  return [...outlinesByGroup.values()].map((outlines) => ({ outlines, isClosed: true, radius: 0 }));
}

function unsharedEdgesOf(polygons: readonly Outline[]): EdgesByCorner {
  const corners = new Map<string, Point>();
  const edgesFrom: EdgesByCorner = new Map();
  const corner = ({ x, y }: Point): Point => {
    const key = `${Math.round(x * 100)} ${Math.round(y * 100)}`;
    if (!corners.has(key)) edgesFrom.set(corners.set(key, { x, y }).get(key)!, []);
    return corners.get(key)!;
  };

  for (const polygon of polygons) {
    const group = new PolygonGroup();
    const points = clockwise(polygon).map(corner);
    points.forEach((from, index) => {
      const to = points[(index + 1) % points.length]!;
      const reverse = edgesFrom.get(to)!.findIndex((edge) => edge.to === from);
      if (reverse >= 0) group.join(edgesFrom.get(to)!.splice(reverse, 1)[0]!.group);
      else if (to !== from) edgesFrom.get(from)!.push({ to, group });
    });
  }
  return edgesFrom;
}

/** Where two tiles touch only at a corner it takes the sharpest right turn, which keeps them apart. */
function traceLoop(start: Point, edgesFrom: EdgesByCorner): { loop: Outline; group: PolygonGroup } {
  const loop: Point[] = [];
  const group = new PolygonGroup();
  let [previous, current] = [{ x: start.x, y: start.y + 1 }, start];
  do {
    const turn = (next: Point): number => Math.atan2(cross(previous, current, next), dot(previous, current, next));
    const edge = edgesFrom
      .get(current)!
      .sort((a, b) => turn(a.to) - turn(b.to))
      .pop()!;
    group.join(edge.group);
    loop.push(current);
    [previous, current] = [current, edge.to];
  } while (current !== start);
  return { loop, group };
}

function withoutCollinearPoints(loop: Outline): Outline {
  return loop.filter(
    (current, index) => Math.abs(cross(loop.at(index - 1)!, current, loop[(index + 1) % loop.length]!)) > 1e-6,
  );
}
