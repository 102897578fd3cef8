/**
 * Waits for some work, but gives up with 'idle' once the process has nothing left that could finish it,
 * and with 'timeout' if timers or sockets keep the process alive for too long.
 */
export async function untilIdle<Result>(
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
