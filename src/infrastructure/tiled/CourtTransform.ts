import { boundsOf, middleOf, type Shape } from '../../domain/arena/index.ts';
import { presets } from '../../domain/game/index.ts';
import { clamp, type Point, type Size } from '../../domain/shared/index.ts';
import type { TileBounds } from './LayerReader.ts';
import { LINE_RADIUS, transformShape } from './objectShapes.ts';
import { clockwise, inReadingOrder } from './polygonMath.ts';
import type { TiledMap } from './tiledSchemas.ts';

/** Converts between a map's pixels and the court's units, whose origin is the centre spot. */
export class CourtTransform {
  readonly courtSize: Size;
  readonly #centre: Point;
  readonly #scale: number;

  constructor(
    private readonly map: TiledMap,
    { left, top, right, bottom }: TileBounds,
  ) {
    const [width, height] = [Math.max(1, right - left) * map.tilewidth, Math.max(1, bottom - top) * map.tileheight];
    const usual = presets.modern.court;
    const scale = Math.sqrt((usual.width * usual.height) / (width * height));
    // On a map near the usual size, a pixel is a unit. Any other map is scaled, so that the paddles and ball suit it.
    this.#scale = scale > 0.7 && scale < 1.4 ? 1 : scale;
    this.#centre = { x: left * map.tilewidth + width / 2, y: top * map.tileheight + height / 2 };
    this.courtSize = { width: roundToTenths(width * this.#scale), height: roundToTenths(height * this.#scale) };
  }

  readonly pointToCourt = ({ x, y }: Point): Point => ({
    x: roundToTenths((x - this.#centre.x) * this.#scale),
    y: roundToTenths((y - this.#centre.y) * this.#scale),
  });

  /** The result starts at its top left corner, so the order in which it was drawn makes no difference. */
  shapeToCourt(drawn: Shape): Shape {
    const { outlines, isClosed, radius } = transformShape(drawn, this.pointToCourt, this.#scale);
    const fromFirstCorner = (points: readonly Point[]): Point[] => {
      const first = points.indexOf(points.toSorted(inReadingOrder)[0]!);
      return [...points.slice(first), ...points.slice(0, first)];
    };
    const fromFirstEnd = (points: readonly Point[]): readonly Point[] =>
      inReadingOrder(points[0]!, points.at(-1)!) > 0 ? points.toReversed() : points;
    const [outer, ...holes] = outlines;
    return {
      outlines: isClosed ? [clockwise(outer!), ...holes].map(fromFirstCorner) : outlines.map(fromFirstEnd),
      isClosed,
      radius: roundToTenths(radius),
    };
  }

  /** In court units, for shapes in pixels. */
  centreOf(shapes: readonly Shape[]): Point {
    return this.pointToCourt(middleOf(shapes));
  }

  overlapsCourt(shape: Shape): boolean {
    const { left, top, right, bottom } = boundsOf([shape]);
    return Math.max(left, -right) < this.courtSize.width / 2 && Math.max(top, -bottom) < this.courtSize.height / 2;
  }

  /** By more than the thickness of a line that is drawn along the map's edge. */
  extendsOutside(shape: Shape): boolean {
    const { left, top, right, bottom } = boundsOf([shape]);
    const overhang = Math.max(
      Math.max(-left, right) - this.courtSize.width / 2,
      Math.max(-top, bottom) - this.courtSize.height / 2,
    );
    return overhang > (LINE_RADIUS + 1) * this.#scale;
  }

  /** The nearest point that is inside the court. */
  clampToCourt({ x, y }: Point): Point {
    const [right, bottom] = [this.courtSize.width / 2 - this.#scale, this.courtSize.height / 2 - this.#scale];
    return { x: clamp(x, -right, right), y: clamp(y, -bottom, bottom) };
  }

  /** A point on the court, in tiles and pixels as Tiled's status bar shows it. */
  describePoint({ x, y }: Point): string {
    const pixel = { x: x / this.#scale + this.#centre.x, y: y / this.#scale + this.#centre.y };
    const tile = `${Math.floor(pixel.x / this.map.tilewidth)}, ${Math.floor(pixel.y / this.map.tileheight)}`;
    return `at tile ${tile} (x ${Math.round(pixel.x)}, y ${Math.round(pixel.y)})`;
  }
}

/** Symmetrical about zero. Tiled's formats keep different numbers of digits, and must give the same plan. */
function roundToTenths(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * 10 + 1e-3)) / 10 + 0;
}
