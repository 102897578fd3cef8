import type { Shape } from '../../domain/arena/ArenaPlan.ts';
import type { Point } from '../../domain/geometry/Point.ts';
import type { Size } from '../../domain/geometry/Size.ts';
import { ALIGNMENTS, type TiledObject } from './schemas.ts';
import type { PlacedTile } from './Tilesets.ts';

/** Half the thickness that a line or a lone point is given, in the map's pixels. */
const LINE_RADIUS = 3;

/** The domain has circles, but no other ellipses. */
const ELLIPSE_CORNERS = 48;

type Move = (point: Point) => Point;

export function moved(shape: Shape, move: Move, scale = 1): Shape {
  return { ...shape, outlines: shape.outlines.map((points) => points.map(move)), radius: shape.radius * scale };
}

export function shiftedBy({ x, y }: Point): Move {
  return (point) => ({ x: point.x + x, y: point.y + y });
}

/** An object's own shape, where it stands. */
export function shapeOf(object: TiledObject): Shape {
  return moved(unplaced(object), placing(object));
}

/** A tile object is stretched to its size, and hangs from the corner that its tileset says. */
export function shapesOfTileObject(object: TiledObject, tile: PlacedTile): Shape[] {
  const { objectalignment = 'unspecified' } = tile.tileset;
  const alignment = ALIGNMENTS.indexOf(objectalignment === 'unspecified' ? 'bottomleft' : objectalignment);
  const size = { width: object.width || tile.width, height: object.height || tile.height };
  const align = shiftedBy({
    x: (-size.width * (alignment % 3)) / 2,
    y: (-size.height * Math.floor(alignment / 3)) / 2,
  });
  const place = placing(object);
  return shapesOfTile(tile, size).map((shape) => moved(shape, (point) => place(align(point))));
}

/** On a tile layer, a tile stands on its cell's bottom left corner. The shapes are measured from the cell's top left. */
export function shapesOfCell(tile: PlacedTile, cell: Size): Shape[] {
  const { width, height } = tile.tileset.tilerendersize === 'grid' ? cell : tile;
  const size = tile.flips.diagonally ? { width: height, height: width } : { width, height };
  return shapesOfTile(tile, size).map((shape) => moved(shape, shiftedBy({ x: 0, y: cell.height - size.height })));
}

/** Flipped, and fitted to a box whose top left is the origin. */
function shapesOfTile({ width, height, collisions, flips, tileset }: PlacedTile, size: Size): Shape[] {
  const [across, down] = flips.diagonally
    ? [size.height / width, size.width / height]
    : [size.width / width, size.height / height];
  const fit: Move = ({ x, y }) => {
    const [u, v] = flips.diagonally ? [y / height, x / width] : [x / width, y / height];
    return {
      x: (flips.across ? 1 - u : u) * size.width + tileset.tileoffset.x * across,
      y: (flips.down ? 1 - v : v) * size.height + tileset.tileoffset.y * down,
    };
  };
  const isStretched = Math.abs(across / down - 1) > 0.02;
  return (collisions.length > 0 ? collisions : [{ width, height }]).map((part) =>
    moved(moved(unplaced(part, isStretched), placing(part)), fit, Math.min(across, down)),
  );
}

/** Tiled turns an object clockwise about its x and y. */
function placing({ x = 0, y = 0, rotation = 0 }: TiledObject): Move {
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  return (point) => ({ x: x + point.x * cos - point.y * sin, y: y + point.x * sin + point.y * cos });
}

function unplaced(
  { width = 0, height = 0, polygon, polyline, ellipse, capsule }: TiledObject,
  isStretched = false,
): Shape {
  const line = (points: Point[], radius = LINE_RADIUS): Shape => ({ outlines: [points], isClosed: false, radius });
  const solid = (points: Point[]): Shape => ({ outlines: [points], isClosed: true, radius: 0 });
  const middle = { x: width / 2, y: height / 2 };
  const corner = { x: 0, y: 0 };

  if (polygon && polygon.length > 2) return solid(polygon);
  const points = polygon ?? polyline;
  if (points?.length) return line(points);
  if (width <= 0 || height <= 0) return line(width > 0 || height > 0 ? [corner, { x: width, y: height }] : [corner]);

  const radius = Math.min(width, height) / 2;
  if ((ellipse || capsule) && Math.abs(width - height) < 0.1 && !isStretched) return line([middle], radius);
  if (capsule)
    return line(
      [
        { x: radius, y: radius },
        { x: width - radius, y: height - radius },
      ],
      radius,
    );
  if (!ellipse) return solid([corner, { x: width, y: 0 }, { x: width, y: height }, { x: 0, y: height }]);

  return solid(
    Array.from({ length: ELLIPSE_CORNERS }, (_, index) => {
      const angle = (2 * Math.PI * index) / ELLIPSE_CORNERS;
      return { x: middle.x * (1 + Math.cos(angle)), y: middle.y * (1 + Math.sin(angle)) };
    }),
  );
}
