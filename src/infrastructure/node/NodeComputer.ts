import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkMapSize, MapError, type MapReader, type MapReading } from '../../application/arenas/MapReader.ts';
import type { Bot } from '../../application/headless/Bot.ts';
import type { Computer, RunningServer, ServerOptions } from '../../application/headless/Computer.ts';
import { CPU_SEATS } from '../../application/match/Seat.ts';
import { checkFileSize, startsAsReplay } from '../../application/replay/envelope.ts';

export class NodeComputer implements Computer {
  constructor(
    private readonly siteFolder: string,
    private readonly gameVersion: string,
    private readonly maps: MapReader,
  ) {}

  async loadBot(path: string): Promise<Bot> {
    if (!existsSync(path)) throw new Error(`${path} is neither a bot's file nor one of ${CPU_SEATS.join(', ')}`);

    const module = (await import(pathToFileURL(path).href).catch((cause: unknown) => {
      const hint = String(cause).includes("token 'export'")
        ? ' (name it .mjs, or set "type": "module" in package.json)'
        : '';
      throw new Error(`${path} cannot be loaded: ${String(cause)}${hint}`, { cause });
    })) as { default?: unknown };
    if (typeof module.default === 'function') return module.default as Bot;
    throw new Error(`${path} is not a bot: its default export must be () => (view) => number`);
  }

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
    const isTaken = statSync(path, { throwIfNoEntry: false })?.isFile() && !startsAsReplay(readFileSync(path));
    if (isTaken) throw new Error(`${path} exists and is not a replay, so it is left as it is`);
    writeFileSync(path, bytes);
  }

  /** The other commands start sooner without the server's libraries. */
  async serveGame(options: ServerOptions): Promise<RunningServer> {
    const { startServer } = await import('./startServer.ts');
    return startServer(this.siteFolder, this.gameVersion, options);
  }
}
