import { MapError } from '../../application/arena/MapReader.ts';
import type { Size } from '../../domain/shared/index.ts';
import { classOf } from './classes.ts';
import { beside, type MapFiles } from './MapFiles.ts';
import { check, Tileset, type TiledObject, type TilesetUse } from './schemas.ts';

const MAX_TILESETS = 200;

/** A tile as it is placed. */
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
  readonly flips: { readonly across: boolean; readonly down: boolean; readonly diagonally: boolean };
}

/** The tilesets of one map or template, which give each tile there its number. */
export class Tilesets {
  readonly #sets: readonly { firstgid: number; tileset: Tileset; file: string }[];

  constructor(uses: readonly TilesetUse[], owner: string, files: MapFiles) {
    if (uses.length > MAX_TILESETS) throw new MapError(`it is too large: the limit is ${MAX_TILESETS} tilesets`);
    this.#sets = uses
      .map((use) => {
        const file = use.source ? beside(owner, use.source) : owner;
        const tileset = use.source ? files.read('tileset', file, Tileset) : check(Tileset, use, 'a tileset in it');
        return { firstgid: use.firstgid, tileset, file };
      })
      .toSorted((a, b) => b.firstgid - a.firstgid);
  }

  /** A gid's top four bits say how the tile is turned. */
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
      flips: { across: gid >>> 31 === 1, down: (gid & 0x4000_0000) !== 0, diagonally: (gid & 0x2000_0000) !== 0 },
    };
  }
}

/** Zero is no tile. */
export function tileNumberOf(gid: number): number {
  return gid & 0x0fff_ffff;
}

function hasTile(tileset: Tileset, id: number): boolean {
  const { tiles, image, margin, spacing } = tileset;
  // Tiles that are taken out of a collection leave gaps in its numbers.
  if (tileset.isCollection) return tiles.has(id);
  if (image === undefined && tiles.has(id)) return true;

  // Old files have no tilecount, and Tiled writes one that is too low when it cannot find the picture.
  const fitting = (length: number, tile: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing) || 0));
  const inImage = fitting(tileset.imagewidth, tileset.tilewidth) * fitting(tileset.imageheight, tileset.tileheight);
  return id < (Math.max(tileset.tilecount, inImage) || Infinity);
}
