import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Bot } from '../../application/headless/Bot.ts';
import type { Computer } from '../../application/headless/Computer.ts';
import { CPU_SEATS } from '../../application/match/Seat.ts';
import { checkFileSize, startsAsReplay } from '../../application/replay/envelope.ts';

export class NodeComputer implements Computer {
  constructor(private readonly siteFolder: string) {}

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
  async serveGame(port: number, host: string): Promise<string> {
    const { serveSite } = await import('./serveSite.ts');
    return serveSite(this.siteFolder, port, host);
  }
}
