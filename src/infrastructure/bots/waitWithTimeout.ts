import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Waits for a promise. Returns 'idle' if the event loop empties first, because nothing can settle the promise then,
 * or 'timeout' if timers or sockets keep the process alive for too long.
 */
export async function waitWithTimeout<Result>(work: Promise<Result>, ms: number): Promise<Result | 'idle' | 'timeout'> {
  const waiting = new AbortController();
  const idle = once(process, 'beforeExit', { signal: waiting.signal }).then(() => 'idle' as const);
  const timeout = sleep(ms, 'timeout' as const, { ref: false, signal: waiting.signal });
  return Promise.race([work, idle, timeout]).finally(() => waiting.abort());
}
