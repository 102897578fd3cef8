import { boundsOf, type Shape } from '../../domain/arena/index.ts';
import { presets } from '../../domain/game/index.ts';
import { clamp, type Point, type Size } from '../../domain/shared/index.ts';
import type { Drawing } from './Drawing.ts';
import { clockwise, inReadingOrder } from './merge.ts';
import type { TiledMap } from './schemas.ts';
import { LINE_RADIUS, moved } from './shapes.ts';

/** The court that a map makes, and the way from the map's pixels to the court's units and back. */
export class Court {
  readonly size: Size;
  readonly #middle: Point;
  readonly #scale: number;

  constructor(
    private readonly map: TiledMap,
    { left, top, right, bottom }: Drawing['bounds'],
  ) {
    const [width, height] = [Math.max(1, right - left) * map.tilewidth, Math.max(1, bottom - top) * map.tileheight];
    const usual = presets.modern.court;
    const scale = Math.sqrt((usual.width * usual.height) / (width * height));
    // Near the usual size a pixel is a unit. Any other map is scaled, so that the paddles and ball suit it.
    this.#scale = scale > 0.7 && scale < 1.4 ? 1 : scale;
    this.#middle = { x: left * map.tilewidth + width / 2, y: top * map.tileheight + height / 2 };
    this.size = { width: rounded(width * this.#scale), height: rounded(height * this.#scale) };
  }

  readonly pointOf = ({ x, y }: Point): Point => ({
    x: rounded((x - this.#middle.x) * this.#scale),
    y: rounded((y - this.#middle.y) * this.#scale),
  });

  /** A shape is given from its first corner in reading order, however it was drawn. */
  shapeOf(drawn: Shape): Shape {
    const { outlines, isClosed, radius } = moved(drawn, this.pointOf, this.#scale);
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
      radius: rounded(radius),
    };
  }

  holds(shape: Shape): boolean {
    const { left, top, right, bottom } = boundsOf([shape]);
    return Math.max(left, -right) < this.size.width / 2 && Math.max(top, -bottom) < this.size.height / 2;
  }

  /** By more than the thickness of a line that is drawn along the map's edge. */
  isOverhungBy(shape: Shape): boolean {
    const { left, top, right, bottom } = boundsOf([shape]);
    const overhang = Math.max(
      Math.max(-left, right) - this.size.width / 2,
      Math.max(-top, bottom) - this.size.height / 2,
    );
    return overhang > (LINE_RADIUS + 1) * this.#scale;
  }

  /** The place on the court that is nearest to a point. */
  nearestTo({ x, y }: Point): Point {
    const [right, bottom] = [this.size.width / 2 - this.#scale, this.size.height / 2 - this.#scale];
    return { x: clamp(x, -right, right), y: clamp(y, -bottom, bottom) };
  }

  /** A place on the court, as Tiled's status bar would give it. */
  describe({ x, y }: Point): string {
    const pixel = { x: x / this.#scale + this.#middle.x, y: y / this.#scale + this.#middle.y };
    const tile = `${Math.floor(pixel.x / this.map.tilewidth)}, ${Math.floor(pixel.y / this.map.tileheight)}`;
    return `at tile ${tile} (x ${Math.round(pixel.x)}, y ${Math.round(pixel.y)})`;
  }
}

/** To tenths, alike on both sides of the centre. Tiled's formats keep different numbers of digits. */
function rounded(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * 10 + 1e-3)) / 10 + 0;
}
