import type { ArenaPlan } from '../../domain/arena/index.ts';

const MAX_MAP_BYTES = 8_000_000;

/** For a map with its tilesets and templates. */
export const MAX_TOTAL_BYTES = 24_000_000;

/** A map that cannot be read at all. The message is a clause, such as "its tileset walls.tsx is missing". */
export class MapError extends Error {}

/** Returns a file's bytes, or undefined if it does not exist. The path is relative to the map's folder. */
export type OpenFile = (path: string) => Uint8Array | undefined;

export interface MapReading {
  readonly plan: ArenaPlan;
  /** Why the map cannot be played, and where. Empty if it is playable. */
  readonly problems: readonly string[];
  /** Warnings: the parts of the map that the plan leaves out. */
  readonly skipped: readonly string[];
  /** Counted on visible layers only. */
  readonly found: { readonly tiles: number; readonly objects: number };
}

/** Port: translates a level editor's files into arena plans. */
export abstract class MapReader {
  /** False for a tileset, a template or any other file. */
  abstract isMap(file: Uint8Array): boolean;

  /** Rejects with a MapError if the map cannot be read. */
  abstract read(name: string, open: OpenFile): Promise<MapReading>;
}

/** Lets a caller refuse a huge file without reading it. */
export function checkMapSize(name: string, bytes: number): void {
  if (bytes > MAX_MAP_BYTES) throw new MapError(`${name} is too large: the limit is ${MAX_MAP_BYTES / 1e6} MB`);
}
