import { ARENA_NAMES, arenaPlans } from '../../domain/arena/index.ts';
import type { MapReading } from '../arena/MapReader.ts';
import type { FileSystem } from './FileSystem.ts';

/** Finds a shipped arena by its name, or else reads a map. Rejects if the map cannot be played. */
export async function loadArena(nameOrPath: string, files: FileSystem): Promise<Pick<MapReading, 'plan' | 'skipped'>> {
  const name = ARENA_NAMES.find((shipped) => shipped === nameOrPath.toLowerCase());
  if (name) return { plan: arenaPlans[name], skipped: [] };
  if (!files.isFile(nameOrPath))
    throw new Error(`${nameOrPath} is neither a map's file nor one of ${ARENA_NAMES.join(', ')}`);

  const reading = await files.readMap(nameOrPath);
  if (reading.problems.length > 0) throw new Error(`${nameOrPath} cannot be played: ${reading.problems.join('; ')}`);
  return reading;
}
