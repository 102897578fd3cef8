import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { readText } from './readText.ts';

/** Whatever a client and a server must agree on in order to play the same match. */
const SHARED = ['src/domain', 'src/application/lobby/protocol'];

/** For Vite's `define`. It changes when any of that does, so no one has to remember to change it. */
export function gameVersion(): Record<string, string> {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((name) => path.posix.join('src', ...name.split(path.sep)))
    .filter((file) => /\.(ts|json)$/.test(file) && SHARED.some((part) => file.startsWith(part)))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(readText(file));
  return { GAME_VERSION: JSON.stringify(hash.digest('hex').slice(0, 12)) };
}
