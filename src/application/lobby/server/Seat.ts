import { Idleness } from '../../../domain/lobby/index.ts';
import type { Member } from './Member.ts';

/** One side of a room. It belongs to whoever has its token, and is held for them while they are disconnected. */
export class Seat {
  isReady = false;
  #member: Member | undefined;
  #heldUntil = Infinity;
  #awaySince: number | undefined;
  readonly #idleness = new Idleness();

  constructor(
    readonly token: string,
    public name: string,
  ) {}

  get member(): Member | undefined {
    return this.#member;
  }

  get isIdle(): boolean {
    return this.#idleness.isIdle;
  }

  isAway(now: number): boolean {
    return !this.#member?.isPresent(now);
  }

  awayMs(now: number): number {
    return now - (this.#awaySince ?? now);
  }

  /** Follows its player's name and presence between matches. Tells whether there is anything new to show. */
  update(now: number, hasRival: boolean): boolean {
    const { name, isIdle, isReady } = this;
    const isAway = this.isAway(now);
    this.name = this.#member?.name ?? name;
    this.#awaySince = isAway ? (this.#awaySince ?? now) : undefined;
    this.#idleness.update({ isReady, isAway, hasRival }, now);
    return this.name !== name || this.isIdle !== isIdle;
  }

  giveTo(member: Member): void {
    [this.#member, this.#heldUntil] = [member, Infinity];
  }

  holdUntil(time: number): void {
    [this.#member, this.#heldUntil, this.isReady] = [undefined, time, false];
  }

  hasExpired(now: number): boolean {
    return now >= this.#heldUntil;
  }
}
