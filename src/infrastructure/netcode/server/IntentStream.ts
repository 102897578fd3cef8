import { INTENT_STEPS, type Intent } from '../../../domain/game/index.ts';

/** One side's intents from the first tick on. Each takes one byte, because a server keeps thousands of streams. */
export class IntentStream {
  #steps = new Int8Array(4096);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  /** Before the first tick, a paddle is at rest. */
  at(tick: number): Intent {
    return (this.#steps[tick] ?? 0) / INTENT_STEPS;
  }

  from(tick: number): Intent[] {
    const intents: Intent[] = [];
    for (let next = tick; next < this.#length; next++) intents.push(this.at(next));
    return intents;
  }

  push(intent: Intent): void {
    if (this.#length === this.#steps.length) {
      const longer = new Int8Array(this.#length * 2);
      longer.set(this.#steps);
      this.#steps = longer;
    }
    this.#steps[this.#length++] = intent * INTENT_STEPS;
  }

  /** Repeats the last intent, which is also what every client predicts. */
  padTo(tick: number): void {
    while (this.#length < tick) this.push(this.at(this.#length - 1));
  }

  truncateTo(tick: number): void {
    this.#length = Math.min(this.#length, tick);
  }
}
