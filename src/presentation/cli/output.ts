import { fstatSync, writeFileSync } from 'node:fs';
import { SingleBar } from 'cli-progress';
import Table from 'cli-table3';

/** A run shorter than this needs no progress bar. */
const PATIENCE_MS = 1500;

/** For a notice, which the program can go on without. */
export function print(text: string): void {
  printResult(text).catch(() => undefined);
}

/** Resolves once all of it is written, however slowly it is read, and rejects if any of it cannot be. */
export async function printResult(text: string): Promise<void> {
  const { stdout } = process;
  try {
    // For a file, Node's stream takes a write as done when a full disk has taken only part of it.
    if (fstatSync(stdout.fd).isFile()) return writeFileSync(stdout.fd, `${text}\n`);
    await new Promise<void>((resolve, reject) => {
      stdout.on('error', reject).write(`${text}\n`, (error) => (error ? reject(error) : resolve()));
    });
  } catch (cause) {
    throw new Error(`the result cannot be written to standard output: ${(cause as Error).message}`, { cause });
  }
}

/** Names come from files, and may hold characters that would steer a terminal. */
export function asText(text: string): string {
  return text.replace(/\s*\p{Cc}[\p{Cc}\s]*/gu, ' ');
}

/** The first column is a name, and the rest are figures. */
export function table(head: string[], rows: (string | number)[][]): string {
  const colAligns = head.map((_, column) => (column === 0 ? 'left' : 'right'));
  const grid = new Table({ head, colAligns, style: { head: [], border: [], compact: true } });
  for (const row of rows) grid.push(row.map((cell) => asText(String(cell))));
  return grid.toString();
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}

/** Shows progress on standard error, so that standard output holds only the result. */
export async function withProgress<Result>(
  matches: number,
  work: (onMatch: () => void) => Promise<Result>,
): Promise<Result> {
  const format = '{bar} {value} of {total} matches, {eta_formatted} left';
  const bar = new SingleBar({
    format,
    barsize: 24,
    etaBuffer: 200,
    clearOnComplete: true,
    noTTYOutput: true,
    fps: process.stderr.isTTY ? 10 : 1,
  });
  const showAt = performance.now() + PATIENCE_MS;
  let played = 0;
  let isShown = false;

  try {
    return await work(() => {
      played++;
      if (isShown) bar.update(played);
      else if ((isShown = played < matches && performance.now() > showAt)) bar.start(matches, played);
    });
  } finally {
    bar.stop();
  }
}
