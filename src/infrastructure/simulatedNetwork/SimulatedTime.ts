import type { Timers } from '../../application/lobby/Timers.ts';

/** A fake clock. `pass` advances it, and runs the scheduled tasks in order. */
export class SimulatedTime {
  #now = 0;
  /** The latest first. */
  readonly #tasks: { at: number; run: () => void }[] = [];

  get now(): number {
    return this.#now;
  }

  at(time: number, run: () => void): void {
    this.#tasks.splice(this.#tasks.findLastIndex(({ at }) => at > time) + 1, 0, { at: time, run });
  }

  pass(ms: number): void {
    const end = this.#now + ms;
    while ((this.#tasks.at(-1)?.at ?? Infinity) <= end) {
      const { at, run } = this.#tasks.pop()!;
      this.#now = Math.max(this.#now, at);
      run();
    }
    this.#now = end;
  }

  /** One machine's timers, whose clock may run fast or slow. */
  timers(rate = 1): Timers {
    return {
      now: () => this.#now * rate,
      every: (ms, run) => {
        let isStopped = false;
        const repeat = (): void => {
          if (isStopped) return;
          this.at(this.#now + ms / rate, repeat);
          run();
        };
        this.at(this.#now + ms / rate, repeat);
        return () => (isStopped = true);
      },
    };
  }
}
