import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { CPU_SEATS, describeValue, type Bot } from '../../domain/opponent/index.ts';
import { waitWithTimeout } from './waitWithTimeout.ts';

export async function loadBot(path: string, timeoutSeconds: number): Promise<Bot> {
  if (!existsSync(path)) throw new Error(`${path} is neither a bot's file nor one of ${CPU_SEATS.join(', ')}`);

  const loading = import(pathToFileURL(path).href).catch((cause: unknown) => {
    const hint = describeValue(cause).includes("token 'export'")
      ? ' (name it .mjs, or set "type": "module" in package.json)'
      : '';
    throw new Error(`${path} cannot be loaded: ${describeValue(cause)}${hint}`, { cause });
  }) as Promise<{ default?: unknown }>;
  const module = await waitWithTimeout(loading, timeoutSeconds * 1000);

  if (module === 'idle') throw new Error(`${path} cannot be loaded: its top-level await never ends`);
  if (module === 'timeout')
    throw new Error(`${path} cannot be loaded: its top-level await took over ${timeoutSeconds} s (see --load-timeout)`);
  if (typeof module.default === 'function') return module.default as Bot;
  throw new Error(`${path} is not a bot: its default export must be () => (view) => number`);
}
