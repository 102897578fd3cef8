import { readFileSync } from 'node:fs';

/** A text file with LF line ends and no byte order mark, however an editor saved it. */
export function readText(file: string): string {
  return new TextDecoder().decode(readFileSync(file)).replaceAll('\r\n', '\n');
}
