import type { SeatView } from '../protocol/messages.ts';
import type { Member } from './Member.ts';

export const HOLD_MS = 30_000;

/** How long one player may keep the other waiting in a whole match. After that, play goes on without them. */
const PAUSE_ALLOWANCE_MS = 45_000;

/** So that many short pauses are no way round the allowance. */
const LEAST_PAUSE_MS = 10_000;

/** One side of a room. It belongs to whoever has its token, and is held for them while they are away. */
export class Seat {
  isReady = false;
  hasPlayed = false;
  /** When it last sent intents, or was last told to start. */
  heardAt = 0;
  #absence: { since: number; until: number } | undefined;
  #pauseAllowance = PAUSE_ALLOWANCE_MS;

  constructor(
    readonly token: string,
    public name: string,
    public member: Member | undefined,
  ) {}

  get isAway(): boolean {
    return this.#absence !== undefined;
  }

  beginMatch(): void {
    this.isReady = false;
    this.hasPlayed = true;
    this.#pauseAllowance = PAUSE_ALLOWANCE_MS;
  }

  leave(now: number, holdMs = HOLD_MS): void {
    this.#absence ??= { since: now, until: now + holdMs };
  }

  comeBack(now: number): void {
    if (this.#absence) this.#pauseAllowance -= Math.max(LEAST_PAUSE_MS, now - this.#absence.since);
    this.#absence = undefined;
  }

  isWaitedFor(now: number): boolean {
    return this.#absence !== undefined && now - this.#absence.since < this.#pauseAllowance;
  }

  isGivenUp(now: number): boolean {
    return this.#absence !== undefined && now >= this.#absence.until;
  }

  viewAt(now: number): SeatView {
    return { name: this.name, isReady: this.isReady, msLeft: this.#absence && Math.round(this.#absence.until - now) };
  }
}
