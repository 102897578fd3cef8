import { RESULT_HOLD_MS } from '../../../domain/lobby/index.ts';
import { SIDES, type PerSide } from '../../../domain/shared/index.ts';
import type { Result, WholeMatch } from '../protocol/messages.ts';

export interface FinishedMatch {
  readonly result: Result;
  readonly replay: WholeMatch;
  /** Of the two who played it. */
  readonly tokens: PerSide<string>;
}

/** A room's last result, and any result that one of its players has yet to see. */
export class Results {
  /** Undefined from when a match starts until it ends. */
  latest: FinishedMatch | undefined;
  /** By the player's token. */
  readonly #unseen = new Map<string, { match: FinishedMatch; heldUntil: number }>();

  get hasUnseen(): boolean {
    return this.#unseen.size > 0;
  }

  add(match: FinishedMatch, now: number): void {
    this.latest = match;
    for (const side of SIDES) this.#unseen.set(match.tokens[side], { match, heldUntil: now + RESULT_HOLD_MS });
  }

  playedBy(token: string): FinishedMatch | undefined {
    const isInLatest = SIDES.some((side) => this.latest?.tokens[side] === token);
    return isInLatest ? this.latest : this.#unseen.get(token)?.match;
  }

  markSeen({ token }: { readonly token?: string }): void {
    if (token !== undefined) this.#unseen.delete(token);
  }

  dropExpired(now: number): void {
    for (const [token, { heldUntil }] of this.#unseen) if (now >= heldUntil) this.#unseen.delete(token);
  }
}
