import { MapError } from '../../application/arena/MapReader.ts';
import type { Size } from '../../domain/shared/index.ts';
import { resolvePath, type MapFiles } from './MapFiles.ts';
import { classOf } from './tiledClasses.ts';
import { parseTiled, Tileset, type TiledObject, type TilesetReference } from './tiledSchemas.ts';

const MAX_TILESETS = 200;

/** A tile from a tileset, with the flips of one use of it. */
export interface PlacedTile extends Size {
  readonly tileset: Tileset;
  /** The file that holds its tileset. */
  readonly file: string;
  /** Its tileset has no such tile, so Tiled shows a red cross. */
  readonly isMissing: boolean;
  readonly isAnimated: boolean;
  readonly className: string;
  readonly properties: TiledObject['properties'];
  /** Drawn in Tiled's collision editor. With none, the tile is its whole box. */
  readonly collisions: readonly TiledObject[];
  readonly flips: { readonly horizontally: boolean; readonly vertically: boolean; readonly diagonally: boolean };
}

/** The tilesets of one map or template. Finds a tile by its global id (gid). */
export class Tilesets {
  readonly #sets: readonly { firstgid: number; tileset: Tileset; file: string }[];

  constructor(references: readonly TilesetReference[], owner: string, files: MapFiles) {
    if (references.length > MAX_TILESETS) throw new MapError(`it is too large: the limit is ${MAX_TILESETS} tilesets`);
    this.#sets = references
      .map((reference) => {
        const file = reference.source ? resolvePath(owner, reference.source) : owner;
        const tileset = reference.source
          ? files.read('tileset', file, Tileset)
          : parseTiled(Tileset, reference, 'a tileset in it');
        return { firstgid: reference.firstgid, tileset, file };
      })
      .toSorted((a, b) => b.firstgid - a.firstgid);
  }

  /** A gid's top four bits are flags for flips. */
  tileOf(gid: number): PlacedTile {
    const number = tileNumberOf(gid);
    const set = this.#sets.find(({ firstgid }) => firstgid <= number);
    if (!set) throw new MapError(`it uses tile ${number}, which is in none of its tilesets`);

    const { firstgid, tileset, file } = set;
    const tile = tileset.tiles.get(number - firstgid);
    return {
      tileset,
      file,
      isMissing: !hasTile(tileset, number - firstgid),
      isAnimated: Boolean(tile?.animation.length),
      className: classOf(tile),
      properties: tile?.properties,
      width: tile?.width || tile?.imagewidth || tileset.tilewidth || 1,
      height: tile?.height || tile?.imageheight || tileset.tileheight || 1,
      collisions: tile?.objectgroup?.objects ?? [],
      flips: {
        horizontally: gid >>> 31 === 1,
        vertically: (gid & 0x4000_0000) !== 0,
        diagonally: (gid & 0x2000_0000) !== 0,
      },
    };
  }
}

/** A gid without its flags. Zero is an empty cell. */
export function tileNumberOf(gid: number): number {
  return gid & 0x0fff_ffff;
}

function hasTile(tileset: Tileset, id: number): boolean {
  const { tiles, image, margin, spacing } = tileset;
  // Tiles that were deleted from a collection leave gaps in its ids.
  if (tileset.isCollection) return tiles.has(id);
  if (image === undefined && tiles.has(id)) return true;

  // Old files have no tilecount, and Tiled writes one that is too low when it cannot find the picture.
  const tilesAlong = (length: number, tile: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing) || 0));
  const inImage =
    tilesAlong(tileset.imagewidth, tileset.tilewidth) * tilesAlong(tileset.imageheight, tileset.tileheight);
  return id < (Math.max(tileset.tilecount, inImage) || Infinity);
}
