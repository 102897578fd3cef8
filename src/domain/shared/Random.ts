import { mustBe } from './guard.ts';

export const MAX_SEED = 0xffff_ffff;

/** A seeded random generator: the same seed gives the same numbers in every JavaScript engine. */
export class Random {
  #state: number;

  constructor(seed: number) {
    if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
      throw new RangeError(mustBe('seed', `a whole number from 0 to ${MAX_SEED}`, seed));
    }
    this.#state = seed | 0;
  }

  /** At least 0 and less than 1. A counter, scrambled by MurmurHash3's finaliser. */
  next(): number {
    this.#state = (this.#state + 0x9e37_79b9) | 0;
    let bits = this.#state;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85eb_ca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2_ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / (MAX_SEED + 1);
  }

  /** Roughly normal, with a mean of 0 and a standard deviation of 1. */
  nextNormal(): number {
    return (this.next() + this.next() + this.next() - 1.5) * 2;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.next() * choices.length)]!;
  }

  snapshot(): number {
    return this.#state;
  }

  restore(state: number): void {
    this.#state = state;
  }
}
