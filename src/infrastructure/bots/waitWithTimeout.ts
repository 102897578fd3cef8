/**
 * Waits for a promise. Returns 'idle' if the event loop empties first, because nothing can settle the promise then,
 * or 'timeout' if timers or sockets keep the process alive for too long.
 */
export async function waitWithTimeout<Result>(
  work: Promise<Result>,
  timeoutMs: number,
): Promise<Result | 'idle' | 'timeout'> {
  let giveUp: (why: 'idle' | 'timeout') => void;
  const givenUp = new Promise<'idle' | 'timeout'>((resolve) => (giveUp = resolve));
  const onIdle = (): void => giveUp('idle');
  const timer = setTimeout(() => giveUp('timeout'), timeoutMs).unref();
  process.once('beforeExit', onIdle);
  try {
    return await Promise.race([work, givenUp]);
  } finally {
    clearTimeout(timer);
    process.off('beforeExit', onIdle);
  }
}
