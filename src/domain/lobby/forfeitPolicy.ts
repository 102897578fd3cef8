import { opposite, SIDES, type Side } from '../shared/index.ts';
import type { LeavingFacts, MatchFacts, MatchOutcome } from './MatchFacts.ts';

// Policy: who forfeits a match, and when it is called off with no winner instead.

/** How long a player may be away from a match before it is decided without them. */
export const GRACE_MS = 30_000;

/** A player who stays away past the grace period forfeits to a rival who is present. If both do, nobody wins. */
export function outcomeOfAbsences(match: MatchFacts, now: number): MatchOutcome | undefined {
  const [overdue, alsoOverdue] = SIDES.filter((side) => graceMsLeft(match, side, now) === 0);
  if (alsoOverdue) return { how: 'abandoned' };
  return overdue && !match.players[opposite(overdue)].isAway ? forfeitBy(match, overdue) : undefined;
}

/** A player who leaves forfeits at once, whatever the score, unless the rival is away too. */
export function outcomeOfLeaving(match: LeavingFacts, side: Side): MatchOutcome {
  return match.players[opposite(side)].isAway ? { how: 'abandoned' } : forfeitBy(match, side);
}

/** A player who has not begun to play has no match to forfeit, by leaving or by staying away. */
export function canForfeit({ players }: LeavingFacts, side: Side): boolean {
  return players[side].hasPlayed;
}

/** Undefined for a player who is present. */
export function graceMsLeft({ players }: MatchFacts, side: Side, now: number): number | undefined {
  return players[side].isAway ? Math.max(0, GRACE_MS - players[side].awayMs(now)) : undefined;
}

function forfeitBy(match: LeavingFacts, side: Side): MatchOutcome {
  return canForfeit(match, side) ? { how: 'forfeit', winner: opposite(side) } : { how: 'neverStarted' };
}
