import type { Timers } from '../../application/online/client/Timers.ts';
import type { Disconnect } from '../../domain/signal/Signal.ts';

export class BrowserTimers implements Timers {
  now(): number {
    return performance.now();
  }

  every(ms: number, run: () => void): Disconnect {
    const timer = setInterval(run, ms);
    return () => clearInterval(timer);
  }
}
