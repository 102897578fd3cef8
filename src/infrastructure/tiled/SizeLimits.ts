import { MapError, MAX_TOTAL_BYTES } from '../../application/arena/MapReader.ts';
import { MAX_CORNERS, MAX_SPOTS } from '../../domain/arena/index.ts';

/** For one map with all its files, and far above what a real arena uses. The keys appear in the error message. */
const LIMITS = {
  'tilesets and templates': 200,
  'bytes in its files': MAX_TOTAL_BYTES,
  layers: 1000,
  'cells once unpacked': 2_000_000,
  'bytes of work to unpack': 4_000_000_000,
  tiles: 100_000,
  objects: 10_000,
  'collision shapes on its tiles': 1_000_000,
  'pairs of edges that might cross': 50_000_000,
  portals: MAX_SPOTS,
  pickups: MAX_SPOTS,
  'corners before merging': 1_000_000,
  corners: MAX_CORNERS,
};

export const MAX_NESTING = 32;

/** Counts a map's contents before each is processed, and throws as soon as a count is over its limit. */
export class SizeLimits {
  readonly #counts = new Map<string, number>();

  count(what: keyof typeof LIMITS, amount = 1): void {
    this.#counts.set(what, this.countOf(what) + amount);
    if (this.countOf(what) > LIMITS[what]) {
      throw new MapError(`it is too large: the limit is ${LIMITS[what].toLocaleString('en')} ${what}`);
    }
  }

  countOf(what: keyof typeof LIMITS): number {
    return this.#counts.get(what) ?? 0;
  }
}
