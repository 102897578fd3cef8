import type { PerSide, Side } from '../shared/index.ts';
import type { Presence } from './Presence.ts';

/** How far the Game has got. A Game is a separate aggregate, so the room is told this. */
export interface MatchProgress {
  readonly ticks: number;
  readonly score: PerSide<number>;
  readonly winner?: Side;
}

/** What the pause and forfeit policies decide from. */
export interface MatchFacts<Player = Presence> {
  readonly progress: MatchProgress;
  readonly players: PerSide<Player>;
}

/** The part of them that a client knows too, so that it can warn a player of what leaving would mean. */
export type LeavingFacts = MatchFacts<Pick<Presence, 'isAway' | 'hasPlayed'>>;

/** How a match ended. Only after `played` does the Game itself have a winner. */
export type MatchOutcome =
  | { readonly how: 'played' | 'forfeit'; readonly winner: Side }
  | { readonly how: 'abandoned' | 'neverStarted' | 'tooLong'; readonly winner?: undefined };
