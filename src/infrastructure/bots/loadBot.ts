import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, type Bot } from '../../application/headless/Bot.ts';
import { CPU_SEATS } from '../../domain/opponent/index.ts';
import { untilIdle } from './untilIdle.ts';

export async function loadBot(path: string, timeoutSeconds: number): Promise<Bot> {
  if (!existsSync(path)) throw new Error(`${path} is neither a bot's file nor one of ${CPU_SEATS.join(', ')}`);

  const loading = import(pathToFileURL(path).href).catch((cause: unknown) => {
    const hint = describe(cause).includes("token 'export'")
      ? ' (name it .mjs, or set "type": "module" in package.json)'
      : '';
    throw new Error(`${path} cannot be loaded: ${describe(cause)}${hint}`, { cause });
  }) as Promise<{ default?: unknown }>;
  const module = await untilIdle(loading, timeoutSeconds * 1000);

  if (module === 'idle') throw new Error(`${path} cannot be loaded: its top-level await never ends`);
  if (module === 'timeout')
    throw new Error(`${path} cannot be loaded: its top-level await took over ${timeoutSeconds} s (see --load-timeout)`);
  if (typeof module.default === 'function') return module.default as Bot;
  throw new Error(`${path} is not a bot: its default export must be () => (view) => number`);
}
