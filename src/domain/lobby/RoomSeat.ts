import type { Participant } from './Participant.ts';
import { MAX_IDLE_MS } from './seatPolicy.ts';

/** Entity: one side of a room. It belongs to whoever has its token, and is reserved while they are disconnected. */
export class RoomSeat {
  readonly token: string;
  name: string;
  isReady = false;
  /** Its player kept a rival waiting too long, and has not been ready and present since. */
  isIdle = false;
  #participant: Participant | undefined;
  #reservedUntil = Infinity;
  #awaySince: number | undefined;
  #delayingSince: number | undefined;

  constructor(participant: Participant) {
    this.token = participant.token ??= participant.id;
    this.name = participant.name;
    this.#participant = participant;
  }

  get participant(): Participant | undefined {
    return this.#participant;
  }

  isAway(now: number): boolean {
    return !this.#participant?.isPresent(now);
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
    this.name = this.#participant?.name ?? this.name;
    this.#awaySince = this.isAway(now) ? (this.#awaySince ?? now) : undefined;
    this.#delayingSince = hasRival && !canPlay ? (this.#delayingSince ?? now) : undefined;
    this.isIdle = !canPlay && (this.isIdle || now - (this.#delayingSince ?? now) >= MAX_IDLE_MS);
  }

  reserveUntil(time: number): void {
    this.#participant = undefined;
    this.#reservedUntil = time;
    this.isReady = false;
  }

  returnTo(participant: Participant): void {
    this.#participant = participant;
    this.#reservedUntil = Infinity;
  }
}
