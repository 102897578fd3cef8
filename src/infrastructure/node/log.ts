import { pino, type Logger } from 'pino';

const MAX_UNREAD_BYTES = 1_000_000;

/** JSON lines on standard output. If nobody reads them, lines are dropped and the server goes on. */
export function createLog(): Logger {
  const { stdout } = process;
  stdout.on('error', () => undefined);
  // Node has no public way to stop a write from blocking on a terminal that is paused with Ctrl-S.
  (stdout as { _handle?: { setBlocking?(isBlocking: boolean): void } })._handle?.setBlocking?.(false);

  let droppedLines = 0;
  const write = (line: string): void => {
    if (stdout.writableLength < MAX_UNREAD_BYTES) stdout.write(line);
    else droppedLines++;
  };
  const log = pino({ base: { pid: process.pid }, serializers: { err: describeError } }, { write });
  stdout.on('drain', () => {
    if (droppedLines > 0) log.warn({ droppedLines }, 'the log was not being read');
    droppedLines = 0;
  });
  return log;
}

/** Takes the place of Node's and PM2's handlers, which print the whole error. */
export function logUncaughtErrors(log: Logger): void {
  process.removeAllListeners('unhandledRejection').removeAllListeners('uncaughtException');
  // One failed task must not end the matches that are being played.
  process.on('unhandledRejection', (err) => log.error({ err }, 'a background task failed'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'the server failed');
    process.exit(1);
  });
}

/** An error's message and other fields may quote a name, a room code or an address, so they are left out. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack = '', code } = error as NodeJS.ErrnoException;
  const frames = stack.replace(message, '').match(/(?<=^ {4}at ).+/gm);
  return { type: name, code: /^[A-Z_]+$/.test(String(code)) ? code : undefined, frames };
}
