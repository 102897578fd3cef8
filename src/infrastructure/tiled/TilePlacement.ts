import type { Shape } from '../../domain/arena/index.ts';
import type { Point, Size } from '../../domain/shared/index.ts';
import { ALIGNMENTS, type TiledObject } from './schemas.ts';
import { moved, placing, shapeOf, shiftedBy, type Move } from './shapes.ts';
import type { PlacedTile } from './Tilesets.ts';

/** Where Tiled draws a tile: scaled into a box, flipped, and moved by its tileset's offset. */
export class TilePlacement {
  /** On a tile layer, a tile stands on its cell's bottom left corner. */
  static inCell(tile: PlacedTile, topLeft: Point, cell: Size): TilePlacement {
    const box = tile.tileset.tilerendersize === 'grid' ? cell : tile;
    return new TilePlacement(tile, box, shiftedBy({ x: topLeft.x, y: topLeft.y + cell.height - box.height }));
  }

  /** A tile object has a size of its own, and hangs from the corner that its tileset says. */
  static ofObject(tile: PlacedTile, object: TiledObject): TilePlacement {
    const { objectalignment = 'unspecified' } = tile.tileset;
    const alignment = ALIGNMENTS.indexOf(objectalignment === 'unspecified' ? 'bottomleft' : objectalignment);
    const box = { width: object.width || tile.width, height: object.height || tile.height };
    const align = shiftedBy({
      x: (-box.width * (alignment % 3)) / 2,
      y: (-box.height * Math.floor(alignment / 3)) / 2,
    });
    const place = placing(object);
    return new TilePlacement(tile, box, (point) => place(align(point)));
  }

  readonly #scale: Point;

  private constructor(
    readonly tile: PlacedTile,
    private readonly box: Size,
    private readonly placeBox: Move,
  ) {
    const [x, y] = [box.width / tile.width, box.height / tile.height];
    const keepsProportions = tile.tileset.fillmode === 'preserve-aspect-fit';
    this.#scale = keepsProportions ? { x: Math.min(x, y), y: Math.min(x, y) } : { x, y };
  }

  get middle(): Point {
    return this.#place({ x: this.tile.width / 2, y: this.tile.height / 2 });
  }

  /** Of a collision shape, which is measured from the tile's top left corner. */
  shapeOf(collision: TiledObject): Shape {
    const [across, down] = [Math.abs(this.#scale.x), Math.abs(this.#scale.y)];
    const isStretched = Math.abs(across / down - 1) > 0.02;
    return moved(shapeOf(collision, isStretched), (point) => this.#place(point), Math.min(across, down));
  }

  #place(point: Point): Point {
    const { width, height, flips, tileset } = this.tile;
    const [scale, box] = [this.#scale, this.box];
    const [x, y] = [(point.x - width / 2) * scale.x, (point.y - height / 2) * scale.y];
    const fromMiddle = flips.diagonally ? { x: y, y: x } : { x, y };
    // A tile that is turned on its side keeps its box's bottom left corner. No flip changes the offset.
    const covered = flips.diagonally ? { width: box.height, height: box.width } : box;
    return this.placeBox({
      x: covered.width / 2 + (flips.across ? -fromMiddle.x : fromMiddle.x) + tileset.tileoffset.x * scale.x,
      y: box.height - covered.height / 2 + (flips.down ? -fromMiddle.y : fromMiddle.y) + tileset.tileoffset.y * scale.y,
    });
  }
}
