import type { Shape } from '../../domain/arena/ArenaPlan.ts';
import { edgesOf, encloses } from '../../domain/arena/Edge.ts';
import type { Point } from '../../domain/geometry/Point.ts';
import type { Budget } from './Budget.ts';

type Outline = readonly Point[];

/**
 * Joins polygons that share whole edges, as neighbouring tiles do. Every polygon is walked the same way round,
 * so a shared edge is walked once each way and cancels out. What is left is the outline.
 */
export function merge(polygons: readonly Outline[], budget: Budget): Shape[] {
  const corners = new Map<string, Point>();
  const onward = new Map<Point, Point[]>();
  const corner = ({ x, y }: Point): Point => {
    const key = `${Math.round(x * 100)} ${Math.round(y * 100)}`;
    if (!corners.has(key)) onward.set(corners.set(key, { x, y }).get(key)!, []);
    return corners.get(key)!;
  };

  for (const polygon of polygons) {
    const points = clockwise(polygon).map(corner);
    points.forEach((from, index) => {
      const to = points[(index + 1) % points.length]!;
      const back = onward.get(to)!.indexOf(from);
      if (back >= 0) onward.get(to)!.splice(back, 1);
      else if (to !== from) onward.get(from)!.push(to);
    });
  }

  const loops: Outline[] = [];
  for (const start of [...onward.keys()].sort(inReadingOrder)) {
    while (onward.get(start)!.length > 0) {
      const loop = withoutStraights(walk(start, onward));
      budget.spend('corners', loop.length);
      if (loop.length > 2) loops.push(loop);
    }
  }
  return withHoles(loops);
}

/** Where two tiles touch only at a corner it takes the sharpest right turn, which keeps them apart. */
function walk(start: Point, onward: Map<Point, Point[]>): Outline {
  const loop: Point[] = [];
  let [before, here] = [{ x: start.x, y: start.y + 1 }, start];
  do {
    const turn = (next: Point): number => Math.atan2(cross(before, here, next), dot(before, here, next));
    const next = onward
      .get(here)!
      .sort((a, b) => turn(a) - turn(b))
      .pop()!;
    loop.push(here);
    [before, here] = [here, next];
  } while (here !== start);
  return loop;
}

function withoutStraights(loop: Outline): Outline {
  return loop.filter(
    (here, index) => Math.abs(cross(loop.at(index - 1)!, here, loop[(index + 1) % loop.length]!)) > 1e-6,
  );
}

/** A hole runs anticlockwise, and belongs to the smallest outline around it. */
function withHoles(loops: readonly Outline[]): Shape[] {
  const solids = loops
    .filter((loop) => areaOf(loop) > 0)
    .sort((a, b) => areaOf(a) - areaOf(b))
    .map((loop) => {
      const shape = { outlines: [loop], isClosed: true, radius: 0 };
      return { shape, edges: edgesOf(shape) };
    });

  for (const hole of loops.filter((loop) => areaOf(loop) < 0)) {
    const [from, to] = hole as [Point, Point];
    const justInWall = {
      x: (from.x + to.x) / 2 - (to.y - from.y) * 1e-6,
      y: (from.y + to.y) / 2 + (to.x - from.x) * 1e-6,
    };
    solids.find(({ edges }) => encloses(edges, justInWall))?.shape.outlines.push(hole);
  }
  return solids.map(({ shape }) => shape);
}

export function clockwise(polygon: Outline): Outline {
  return areaOf(polygon) < 0 ? polygon.toReversed() : polygon;
}

export function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

function areaOf(loop: Outline): number {
  return loop.reduce((sum, { x, y }, index) => sum + loop.at(index - 1)!.x * y - x * loop.at(index - 1)!.y, 0) / 2;
}

function cross(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

function dot(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
}
