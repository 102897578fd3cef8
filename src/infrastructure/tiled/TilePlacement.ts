import type { Shape } from '../../domain/arena/index.ts';
import type { Point, Size } from '../../domain/shared/index.ts';
import { transformShape, objectTransform, objectShape, translation, type Transform } from './objectShapes.ts';
import { ALIGNMENTS, type TiledObject } from './tiledSchemas.ts';
import type { PlacedTile } from './Tilesets.ts';

/** Where Tiled draws a tile: scaled into a box, flipped, and moved by its tileset's offset. */
export class TilePlacement {
  /** On a tile layer, a tile is anchored at its cell's bottom left corner. */
  static inCell(tile: PlacedTile, topLeft: Point, cell: Size): TilePlacement {
    const box = tile.tileset.tilerendersize === 'grid' ? cell : tile;
    return new TilePlacement(tile, box, translation({ x: topLeft.x, y: topLeft.y + cell.height - box.height }));
  }

  /** A tile object has its own size, and is anchored as its tileset's `objectalignment` says. */
  static ofObject(tile: PlacedTile, object: TiledObject): TilePlacement {
    const { objectalignment = 'unspecified' } = tile.tileset;
    const alignment = ALIGNMENTS.indexOf(objectalignment === 'unspecified' ? 'bottomleft' : objectalignment);
    const box = { width: object.width || tile.width, height: object.height || tile.height };
    const align = translation({
      x: (-box.width * (alignment % 3)) / 2,
      y: (-box.height * Math.floor(alignment / 3)) / 2,
    });
    const place = objectTransform(object);
    return new TilePlacement(tile, box, (point) => place(align(point)));
  }

  readonly #scale: Point;

  private constructor(
    readonly tile: PlacedTile,
    private readonly box: Size,
    private readonly placeBox: Transform,
  ) {
    const [x, y] = [box.width / tile.width, box.height / tile.height];
    const keepsProportions = tile.tileset.fillmode === 'preserve-aspect-fit';
    this.#scale = keepsProportions ? { x: Math.min(x, y), y: Math.min(x, y) } : { x, y };
  }

  get centre(): Point {
    return this.#place({ x: this.tile.width / 2, y: this.tile.height / 2 });
  }

  /** Places a collision shape, whose coordinates are from the tile's top left corner. */
  placeShape(collision: TiledObject): Shape {
    const [scaleX, scaleY] = [Math.abs(this.#scale.x), Math.abs(this.#scale.y)];
    const isStretched = Math.abs(scaleX / scaleY - 1) > 0.02;
    return transformShape(objectShape(collision, isStretched), (point) => this.#place(point), Math.min(scaleX, scaleY));
  }

  #place(point: Point): Point {
    const { width, height, flips, tileset } = this.tile;
    const [scale, box] = [this.#scale, this.box];
    const [x, y] = [(point.x - width / 2) * scale.x, (point.y - height / 2) * scale.y];
    const fromCentre = flips.diagonally ? { x: y, y: x } : { x, y };
    // A diagonally flipped tile keeps its box's bottom left corner. No flip changes the offset.
    const covered = flips.diagonally ? { width: box.height, height: box.width } : box;
    return this.placeBox({
      x: covered.width / 2 + (flips.horizontally ? -fromCentre.x : fromCentre.x) + tileset.tileoffset.x * scale.x,
      y:
        box.height -
        covered.height / 2 +
        (flips.vertically ? -fromCentre.y : fromCentre.y) +
        tileset.tileoffset.y * scale.y,
    });
  }
}
