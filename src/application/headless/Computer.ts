import type { MapReading } from '../arena/MapReader.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly mostRooms: number;
  readonly isBehindProxy?: boolean;
}

export interface RunningServer {
  /** The first is for this machine, and any others are to share. */
  readonly addresses: readonly string[];
  /** Lets the matches that are being played finish first. */
  stop(): Promise<void>;
}

/** What the command line needs from the machine that it runs on. Each failure names its path or address. */
export interface Computer {
  /** With the tilesets and templates that it names. */
  readMap(path: string): Promise<MapReading>;
  readReplayFile(path: string): Uint8Array;
  /** Replaces an earlier replay, and nothing else. If it fails, the earlier one is still there. */
  writeReplayFile(path: string, bytes: Uint8Array): void;
  /** Resolves once it is listening. */
  serveGame(options: ServerOptions): Promise<RunningServer>;
}
