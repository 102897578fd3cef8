import type { Replay } from '../../domain/replay/index.ts';
import type { MapReading } from '../arena/MapReader.ts';

/** Port: the files that the command line reads and writes. */
export interface FileSystem {
  isFile(path: string): boolean;
  /** Reads a Tiled map, with the tilesets and templates that it names. */
  readMap(path: string): Promise<MapReading>;
  /** Throws unless the replay matches its checksums. */
  readReplay(path: string): Replay;
  /** Overwrites an earlier replay, and no other file. If it fails, the earlier replay is unchanged. */
  writeReplayFile(path: string, bytes: Uint8Array): void;
}
