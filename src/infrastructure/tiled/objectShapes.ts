import type { Shape } from '../../domain/arena/index.ts';
import type { Point, Size } from '../../domain/shared/index.ts';
import { cross } from './polygonMath.ts';
import type { TiledObject } from './tiledSchemas.ts';

/** Half the thickness that a line or a lone point is given, in the map's pixels. */
export const LINE_RADIUS = 3;

/** The domain has circles, but no other ellipses. */
const ELLIPSE_CORNERS = 48;

/** What Tiled draws for a rectangle or ellipse of no size. */
const PLACEHOLDER = { left: -10, top: -10, width: 20, height: 20 };

export type Transform = (point: Point) => Point;

export function transformShape(shape: Shape, transform: Transform, scale = 1): Shape {
  return { ...shape, outlines: shape.outlines.map((points) => points.map(transform)), radius: shape.radius * scale };
}

export function translation({ x, y }: Point): Transform {
  return (point) => ({ x: point.x + x, y: point.y + y });
}

/** Tiled rotates an object clockwise about its x and y. */
export function objectTransform({ x = 0, y = 0, rotation = 0 }: TiledObject): Transform {
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  return (point) => ({ x: x + point.x * cos - point.y * sin, y: y + point.x * sin + point.y * cos });
}

/** An object's shape, at its position and rotation. A round shape that will be stretched must be a polygon. */
export function objectShape(object: TiledObject, isStretched = false): Shape {
  return transformShape(localShape(object, isStretched), objectTransform(object));
}

function localShape(object: TiledObject, isStretched: boolean): Shape {
  const { width = 0, height = 0, polygon, polyline, ellipse, capsule, point, gid } = object;
  const origin = { x: 0, y: 0 };

  if (polygon?.length) return polygonThrough(polygon);
  if (polyline?.length) return line(polyline);
  if (point) return line([origin]);
  if ((width === 0) !== (height === 0)) return line([origin, { x: width, y: height }]);

  // Among collision shapes, a tile object is its box, with its x and y at the bottom left.
  const top = Math.min(0, gid ? -height : height);
  const box =
    width === 0 ? PLACEHOLDER : { left: Math.min(0, width), top, width: Math.abs(width), height: Math.abs(height) };
  const shape = ellipse || capsule ? roundShape(box, Boolean(capsule), isStretched) : rectangle(box);
  return transformShape(shape, translation({ x: box.left, y: box.top }));
}

function rectangle({ width, height }: Size): Shape {
  return solid([
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ]);
}

function roundShape({ width, height }: Size, isCapsule: boolean, isStretched: boolean): Shape {
  const centre = { x: width / 2, y: height / 2 };
  const radius = Math.min(centre.x, centre.y);
  if (!isStretched && Math.abs(width - height) < 0.1) return line([centre], radius);
  if (!isStretched && isCapsule) {
    const ends = [
      { x: radius, y: radius },
      { x: width - radius, y: height - radius },
    ];
    return line(ends, radius);
  }

  // A capsule is a circle with its halves moved apart.
  const radii = isCapsule ? { x: radius, y: radius } : centre;
  return solid(
    Array.from({ length: ELLIPSE_CORNERS }, (_, index) => {
      const angle = (2 * Math.PI * (isCapsule ? index + 0.5 : index)) / ELLIPSE_CORNERS;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return {
        x: centre.x + Math.sign(cos) * (centre.x - radii.x) + radii.x * cos,
        y: centre.y + Math.sign(sin) * (centre.y - radii.y) + radii.y * sin,
      };
    }),
  );
}

/** A polygon whose corners are all in line has no inside, and looks like a line. */
function polygonThrough(points: readonly Point[]): Shape {
  const corners = points.filter(({ x, y }, index) => x !== points.at(index - 1)!.x || y !== points.at(index - 1)!.y);
  const hasInside = corners.some((corner) => cross(corners[0]!, corners[1]!, corner) !== 0);
  return hasInside ? solid(corners) : line(points);
}

function line(points: readonly Point[], radius = LINE_RADIUS): Shape {
  return { outlines: [points], isClosed: false, radius };
}

function solid(points: readonly Point[]): Shape {
  return { outlines: [points], isClosed: true, radius: 0 };
}
