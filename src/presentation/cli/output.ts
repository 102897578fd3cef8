import { SingleBar } from 'cli-progress';
import Table from 'cli-table3';

/** A run shorter than this needs no progress bar. */
const PATIENCE_MS = 1500;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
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
export function withProgress<Result>(matches: number, work: (onMatch: () => void) => Result): Result {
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
    return work(() => {
      played++;
      if (isShown) bar.update(played);
      else if ((isShown = performance.now() > showAt)) bar.start(matches, played);
    });
  } finally {
    bar.stop();
  }
}
