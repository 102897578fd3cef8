import { opposite, perSide, SIDES, type Side } from '../shared/index.ts';
import { GRACE_MS } from './holds.ts';
import { PauseAllowance } from './PauseAllowance.ts';

/** How a match ends when it is not played to its end. Only a forfeit has a winner. */
export type Verdict =
  | { readonly how: 'forfeit'; readonly winner: Side }
  | { readonly how: 'abandoned' | 'neverStarted' };

interface Absence {
  readonly since: number;
  /** It uses none of the player's pause allowance. */
  readonly isExcused: boolean;
}

/** Who is away from one match, and what follows from that. Times are in milliseconds. */
export class Attendance {
  readonly #absences: Partial<Record<Side, Absence>> = {};
  readonly #allowances = perSide(() => new PauseAllowance());
  readonly #played = new Set<Side>();

  isAway(side: Side): boolean {
    return this.#absences[side] !== undefined;
  }

  /** Undefined for a player who is there. */
  graceMsLeft(side: Side, now: number): number | undefined {
    const absence = this.#absences[side];
    return absence && Math.max(0, absence.since + GRACE_MS - now);
  }

  pauseMsLeft(side: Side): number {
    return this.#allowances[side].msLeft;
  }

  /** For a player who has been away from the start there was no match to forfeit. */
  canForfeit(side: Side): boolean {
    return this.#played.has(side);
  }

  markPlayed(side: Side): void {
    this.#played.add(side);
  }

  /** An absence is excused if the server caused it, or if the rival went first and so is not kept waiting. */
  markAway(side: Side, now: number, { isServersFault = false } = {}): void {
    const rivalWentAt = this.#absences[opposite(side)]?.since ?? Infinity;
    this.#absences[side] ??= { since: now, isExcused: isServersFault || rivalWentAt < now };
  }

  markBack(side: Side, now: number): void {
    const absence = this.#absences[side];
    if (absence && !absence.isExcused) this.#allowances[side].charge(now - absence.since);
    delete this.#absences[side];
  }

  /** Play waits for a player who has pause time left, and never goes on with both away. */
  shouldWait(now: number): boolean {
    return SIDES.every((side) => this.isAway(side)) || SIDES.some((side) => this.#isWaitedFor(side, now));
  }

  /** A player who stays away past the grace period forfeits to a rival who is there. If both do, nobody wins. */
  verdictAt(now: number): Verdict | undefined {
    const [overdue, alsoOverdue] = SIDES.filter((side) => this.graceMsLeft(side, now) === 0);
    if (alsoOverdue) return { how: 'abandoned' };
    if (!overdue || this.isAway(opposite(overdue))) return undefined;
    return this.canForfeit(overdue) ? { how: 'forfeit', winner: opposite(overdue) } : { how: 'neverStarted' };
  }

  /** Leaving forfeits at once, whatever the score, unless play has not begun or there is nobody there to win. */
  verdictOnLeaving(side: Side): Verdict {
    if (this.isAway(opposite(side))) return { how: 'abandoned' };
    return this.canForfeit(side) ? { how: 'forfeit', winner: opposite(side) } : { how: 'neverStarted' };
  }

  #isWaitedFor(side: Side, now: number): boolean {
    const absence = this.#absences[side];
    return absence !== undefined && (absence.isExcused || now - absence.since < this.pauseMsLeft(side));
  }
}
