import { opposite, SIDES, type Side } from '../shared/index.ts';
import { GRACE_MS } from './forfeitPolicy.ts';
import type { MatchFacts } from './MatchFacts.ts';

// Policy: when a match waits for a player who is away.

/** Clients drop their connections to a stalled server, which takes up to this long to notice. */
const STALL_RECOVERY_MS = 5000;

/** Play waits for a player who has pause time left, and never goes on with both away. */
export function shouldPause({ players }: MatchFacts, now: number): boolean {
  return SIDES.every((side) => players[side].isAway) || SIDES.some((side) => players[side].isWaitedFor(now));
}

/** An absence is excused if a server stall caused it, or if the rival went first and so is not kept waiting. */
export function isAbsenceExcused({ players }: MatchFacts, side: Side, now: number, stalledAt: number): boolean {
  return now - stalledAt < STALL_RECOVERY_MS || players[opposite(side)].awayMs(now) > 0;
}

/** A player is warned as soon as their next absence could cost them points. */
export function needsPauseWarning(pauseMsLeft: number): boolean {
  return pauseMsLeft < GRACE_MS;
}
