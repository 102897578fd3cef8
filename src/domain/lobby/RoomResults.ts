import { SIDES, type PerSide, type Side } from '../shared/index.ts';
import type { MatchOutcome } from './MatchFacts.ts';

/** How long a room keeps a result for a player who has not seen it. */
export const RESULT_RETENTION_MS = 10 * 60_000;

export type RoomResult = MatchOutcome & {
  readonly score: PerSide<number>;
  /** The names of the two who played. Others may have the seats by now. */
  readonly names: PerSide<string>;
};

export interface FinishedMatch {
  readonly result: RoomResult;
  readonly ticks: number;
  readonly tokens: PerSide<string>;
}

/** A room's latest result, and any earlier one that one of its players has not seen. */
export class RoomResults {
  /** Undefined before the first match, and during any match. */
  latest: FinishedMatch | undefined;
  /** Keyed by the player's token. */
  readonly #unseen = new Map<string | undefined, { match: FinishedMatch; expiresAt: number }>();

  get hasUnseen(): boolean {
    return this.#unseen.size > 0;
  }

  add(match: FinishedMatch, now: number): void {
    this.latest = match;
    for (const side of SIDES) this.#unseen.set(match.tokens[side], { match, expiresAt: now + RESULT_RETENTION_MS });
  }

  playedBy(token: string | undefined): FinishedMatch | undefined {
    return sideIn(this.latest, token) ? this.latest : this.#unseen.get(token)?.match;
  }

  markSeenBy(token: string | undefined): void {
    this.#unseen.delete(token);
  }

  dropExpired(now: number): void {
    for (const [token, { expiresAt }] of this.#unseen) if (now >= expiresAt) this.#unseen.delete(token);
  }
}

/** Undefined for anyone who did not play in that match. */
export function sideIn(match: FinishedMatch | undefined, token: string | undefined): Side | undefined {
  return match && SIDES.find((side) => match.tokens[side] === token);
}
