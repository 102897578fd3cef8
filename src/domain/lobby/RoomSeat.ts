import { MAX_IDLE_MS } from './seatPolicy.ts';
import type { Visitor } from './Visitor.ts';

/** Entity: one side of a room. It belongs to whoever has its token, and is reserved while they are disconnected. */
export class RoomSeat {
  readonly token: string;
  name: string;
  isReady = false;
  /** Its player kept a rival waiting too long, and has not been ready and present since. */
  isIdle = false;
  #visitor: Visitor | undefined;
  #reservedUntil = Infinity;
  #awaySince: number | undefined;
  #delayingSince: number | undefined;

  constructor(visitor: Visitor) {
    this.token = visitor.token ??= visitor.id;
    this.name = visitor.name;
    this.#visitor = visitor;
  }

  get visitor(): Visitor | undefined {
    return this.#visitor;
  }

  isAway(now: number): boolean {
    return !this.#visitor?.isPresent(now);
  }

  awayMs(now: number): number {
    return now - (this.#awaySince ?? now);
  }

  canPlay(now: number): boolean {
    return this.isReady && !this.isAway(now);
  }

  hasExpired(now: number): boolean {
    return now >= this.#reservedUntil;
  }

  /** Follows its player's name and presence. Called only between matches, so names are fixed during one. */
  update(now: number, { hasRival }: { hasRival: boolean }): void {
    const canPlay = this.canPlay(now);
    this.name = this.#visitor?.name ?? this.name;
    this.#awaySince = this.isAway(now) ? (this.#awaySince ?? now) : undefined;
    this.#delayingSince = hasRival && !canPlay ? (this.#delayingSince ?? now) : undefined;
    this.isIdle = !canPlay && (this.isIdle || now - (this.#delayingSince ?? now) >= MAX_IDLE_MS);
  }

  reserveUntil(time: number): void {
    this.#visitor = undefined;
    this.#reservedUntil = time;
    this.isReady = false;
  }

  returnTo(visitor: Visitor): void {
    this.#visitor = visitor;
    this.#reservedUntil = Infinity;
  }
}
