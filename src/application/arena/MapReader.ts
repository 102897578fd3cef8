import type { ArenaPlan } from '../../domain/arena/index.ts';

const MAX_MAP_BYTES = 8_000_000;

/** For a map with its tilesets and templates. */
export const MAX_TOTAL_BYTES = 24_000_000;

/** A map that cannot be read at all. The message is a clause, such as "its tileset walls.tsx is missing". */
export class MapError extends Error {}

/** Gives a file's bytes by its path from the map's folder, or undefined if it is not there. */
export type OpenFile = (path: string) => Uint8Array | undefined;

export interface MapReading {
  readonly plan: ArenaPlan;
  /** Each says what stops the map being played, and where. */
  readonly problems: readonly string[];
  /** What was left out, which may or may not be what the author meant. */
  readonly skipped: readonly string[];
  /** On visible layers. */
  readonly found: { readonly tiles: number; readonly objects: number };
}

/** Makes arenas of a level editor's files. */
export abstract class MapReader {
  /** As against a tileset, a template or anything else. */
  abstract isMap(file: Uint8Array): boolean;

  /** Rejects with a MapError if the map cannot be read. */
  abstract read(name: string, open: OpenFile): Promise<MapReading>;
}

/** Lets a caller refuse a huge file without reading it. */
export function checkMapSize(name: string, bytes: number): void {
  if (bytes > MAX_MAP_BYTES) throw new MapError(`${name} is too large: the limit is ${MAX_MAP_BYTES / 1e6} MB`);
}
