import { MapError } from '../../application/arenas/MapReader.ts';
import type { Size } from '../../domain/geometry/Size.ts';
import { beside, type MapFiles } from './MapFiles.ts';
import { check, Tileset, type TiledObject, type TilesetUse } from './schemas.ts';

const MOST_TILESETS = 200;

/** A tile as it is placed. */
export interface PlacedTile extends Size {
  readonly tileset: Tileset;
  readonly className: string;
  /** Drawn in Tiled's collision editor. With none, the tile is its whole box. */
  readonly collisions: readonly TiledObject[];
  readonly flips: { readonly across: boolean; readonly down: boolean; readonly diagonally: boolean };
}

/** The tilesets of one map or template, which give each tile there its number. */
export class Tilesets {
  readonly #sets: readonly { firstgid: number; tileset: Tileset }[];

  constructor(uses: readonly TilesetUse[], file: string, files: MapFiles) {
    if (uses.length > MOST_TILESETS) throw new MapError(`it is too large: the limit is ${MOST_TILESETS} tilesets`);
    this.#sets = uses
      .map((use) => ({
        firstgid: use.firstgid,
        tileset: use.source
          ? files.read('tileset', beside(file, use.source), Tileset)
          : check(Tileset, use, 'a tileset in it'),
      }))
      .toSorted((a, b) => b.firstgid - a.firstgid);
  }

  /** A gid's top four bits say how the tile is turned. */
  tileOf(gid: number): PlacedTile {
    const number = gid & 0x0fff_ffff;
    const { firstgid = 0, tileset } = this.#sets.find((set) => set.firstgid <= number) ?? {};
    if (!tileset) throw new MapError(`it uses tile ${number}, which is in none of its tilesets`);

    const tile = tileset.tiles.get(number - firstgid);
    return {
      tileset,
      className: classOf(tile),
      width: tile?.width || tile?.imagewidth || tileset.tilewidth || 1,
      height: tile?.height || tile?.imageheight || tileset.tileheight || 1,
      collisions: tile?.objectgroup?.objects.filter(({ point, visible }) => !point && visible !== false) ?? [],
      flips: { across: gid >>> 31 === 1, down: (gid & 0x4000_0000) !== 0, diagonally: (gid & 0x2000_0000) !== 0 },
    };
  }
}

export function classOf(thing: { type?: string; class?: string } | undefined): string {
  return (thing?.class || thing?.type || '').trim();
}
