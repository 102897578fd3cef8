import { MapError, MAX_TOTAL_BYTES } from '../../application/arena/MapReader.ts';
import { MAX_CORNERS, MAX_SPOTS } from '../../domain/arena/index.ts';

/** For one map with all its files. Each is far above what a real arena uses. */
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

/** Counts what a map asks for before the work is done, and refuses it as soon as that is too much. */
export class Budget {
  readonly #spent = new Map<string, number>();

  spend(what: keyof typeof LIMITS, amount = 1): void {
    this.#spent.set(what, this.spent(what) + amount);
    if (this.spent(what) > LIMITS[what]) {
      throw new MapError(`it is too large: the limit is ${LIMITS[what].toLocaleString('en')} ${what}`);
    }
  }

  spent(what: keyof typeof LIMITS): number {
    return this.#spent.get(what) ?? 0;
  }
}
