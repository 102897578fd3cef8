import type { MapReading } from '../arenas/MapReader.ts';
import type { Bot } from './Bot.ts';

/** What the command line needs from the machine that it runs on. Each failure names its path or address. */
export interface Computer {
  loadBot(path: string): Promise<Bot>;
  /** With the tilesets and templates that it names. */
  readMap(path: string): Promise<MapReading>;
  readReplayFile(path: string): Uint8Array;
  /** Replaces an earlier replay, and nothing else. */
  writeReplayFile(path: string, bytes: Uint8Array): void;
  /** Resolves with the address once it is listening. */
  serveGame(port: number, host: string): Promise<string>;
}
