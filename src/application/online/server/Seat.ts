import type { Member } from './Member.ts';

/** One side of a room. It belongs to whoever has its token, and is held for them while they are disconnected. */
export class Seat {
  isReady = false;
  #member: Member | undefined;
  #heldUntil = Infinity;

  constructor(
    readonly token: string,
    public name: string,
  ) {}

  get member(): Member | undefined {
    return this.#member;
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
