import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { checkMapSize, MapError, type MapReader, type MapReading } from '../../application/arena/MapReader.ts';
import type { Computer, RunningServer, ServerOptions } from '../../application/headless/Computer.ts';
import { checkFileSize, startsAsReplay } from '../codecs/replayEnvelope.ts';

export class NodeComputer implements Computer {
  constructor(
    private readonly siteFolder: string,
    private readonly gameVersion: string,
    private readonly maps: MapReader,
  ) {}

  async readMap(path: string): Promise<MapReading> {
    const open = (name: string): Uint8Array | undefined => {
      const found = resolve(dirname(path), name);
      // A device or a pipe could be read for ever.
      const file = existsSync(found) ? statSync(found) : undefined;
      if (!file?.isFile()) return undefined;
      checkMapSize(name, file.size);
      return readFileSync(found);
    };
    return this.maps.read(basename(path), open).catch((cause: unknown) => {
      throw cause instanceof MapError ? new Error(`${path}: ${cause.message}`, { cause }) : cause;
    });
  }

  readReplayFile(path: string): Uint8Array {
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file?.isFile()) throw new Error(file ? 'this is not a file' : 'there is no such file');
    checkFileSize(file.size);
    return readFileSync(path);
  }

  writeReplayFile(path: string, bytes: Uint8Array): void {
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (existing && !existing.isFile()) return writeFileSync(path, bytes);
      if (!existing) return writeAtomically(path, bytes);
      if (startsAsReplay(readFileSync(path))) {
        accessSync(path, constants.W_OK);
        return writeAtomically(realpathSync(path), bytes, existing.mode);
      }
    } catch (cause) {
      // Node's message ends with the call and the path, which may be the temporary one.
      throw new Error(`${path} cannot be written: ${(cause as Error).message.split(',')[0]}`, { cause });
    }
    throw new Error(`${path} exists and is not a replay, so it is left as it is`);
  }

  /** The other commands start sooner without the server's libraries. */
  async serveGame(options: ServerOptions): Promise<RunningServer> {
    const { startServer } = await import('./startServer.ts');
    return startServer(this.siteFolder, this.gameVersion, options);
  }
}

/** A full disk leaves no half-written file, and spoils no earlier one. */
function writeAtomically(path: string, bytes: Uint8Array, mode?: number): void {
  const temporary = resolve(dirname(path), `.ddd-pong-${process.pid}.tmp`);
  try {
    writeFileSync(temporary, bytes, { mode });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
