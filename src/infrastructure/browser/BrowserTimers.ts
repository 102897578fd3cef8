import type { Timers } from '../../application/lobby/Timers.ts';
import type { Disconnect } from '../../domain/shared/index.ts';

export class BrowserTimers implements Timers {
  now(): number {
    return performance.now();
  }

  every(ms: number, run: () => void): Disconnect {
    const timer = setInterval(run, ms);
    return () => clearInterval(timer);
  }
}
