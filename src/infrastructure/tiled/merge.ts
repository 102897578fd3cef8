import type { Shape } from '../../domain/arena/index.ts';
import type { Point } from '../../domain/shared/index.ts';
import type { Budget } from './Budget.ts';

type Outline = readonly Point[];

/** The edges that leave each corner. */
type Edges = Map<Point, { readonly to: Point; readonly piece: Piece }[]>;

/** Polygons that have been joined, as a union-find set. */
class Piece {
  #parent: Piece = this;

  get root(): Piece {
    let piece = this.#parent;
    while (piece.#parent !== piece) {
      // Shortens the way for the next search.
      piece.#parent = piece.#parent.#parent;
      piece = piece.#parent;
    }
    return piece;
  }

  join(other: Piece): void {
    this.root.#parent = other.root;
  }
}

/**
 * Joins polygons that share whole edges, as neighbouring tiles do. Every polygon is walked the same way round,
 * so a shared edge is walked once each way and cancels out. What is left is the outline.
 * A shape keeps every outline of its polygons, so it covers just what they did, even where they overlap.
 */
export function merge(polygons: readonly Outline[], budget: Budget): Shape[] {
  const onward = unsharedEdgesOf(polygons);
  const loops: { outline: Outline; piece: Piece; area: number }[] = [];
  for (const start of [...onward.keys()].sort(inReadingOrder)) {
    while (onward.get(start)!.length > 0) {
      const { loop, piece } = walk(start, onward);
      const outline = withoutStraights(loop);
      budget.spend('corners', outline.length);
      if (outline.length > 2) loops.push({ outline, piece, area: areaOf(outline) });
    }
  }

  const outlinesByPiece = new Map<Piece, Outline[]>();
  // The outer outline comes first. Holes run anticlockwise, so their areas are negative.
  for (const { outline, piece } of loops.toSorted((a, b) => Math.max(0, b.area) - Math.max(0, a.area))) {
    if (!outlinesByPiece.has(piece.root)) outlinesByPiece.set(piece.root, []);
    outlinesByPiece.get(piece.root)!.push(outline);
  }
  return [...outlinesByPiece.values()].map((outlines) => ({ outlines, isClosed: true, radius: 0 }));
}

function unsharedEdgesOf(polygons: readonly Outline[]): Edges {
  const corners = new Map<string, Point>();
  const onward: Edges = new Map();
  const corner = ({ x, y }: Point): Point => {
    const key = `${Math.round(x * 100)} ${Math.round(y * 100)}`;
    if (!corners.has(key)) onward.set(corners.set(key, { x, y }).get(key)!, []);
    return corners.get(key)!;
  };

  for (const polygon of polygons) {
    const piece = new Piece();
    const points = clockwise(polygon).map(corner);
    points.forEach((from, index) => {
      const to = points[(index + 1) % points.length]!;
      const back = onward.get(to)!.findIndex((edge) => edge.to === from);
      if (back >= 0) piece.join(onward.get(to)!.splice(back, 1)[0]!.piece);
      else if (to !== from) onward.get(from)!.push({ to, piece });
    });
  }
  return onward;
}

/** Where two tiles touch only at a corner it takes the sharpest right turn, which keeps them apart. */
function walk(start: Point, onward: Edges): { loop: Outline; piece: Piece } {
  const loop: Point[] = [];
  const piece = new Piece();
  let [before, here] = [{ x: start.x, y: start.y + 1 }, start];
  do {
    const turn = (next: Point): number => Math.atan2(cross(before, here, next), dot(before, here, next));
    const edge = onward
      .get(here)!
      .sort((a, b) => turn(a.to) - turn(b.to))
      .pop()!;
    piece.join(edge.piece);
    loop.push(here);
    [before, here] = [here, edge.to];
  } while (here !== start);
  return { loop, piece };
}

function withoutStraights(loop: Outline): Outline {
  return loop.filter(
    (here, index) => Math.abs(cross(loop.at(index - 1)!, here, loop[(index + 1) % loop.length]!)) > 1e-6,
  );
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

export function cross(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

function dot(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
}
