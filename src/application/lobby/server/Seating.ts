import { awayHoldMs, canBePaired, seatHoldMs } from '../../../domain/lobby/index.ts';
import { opposite, SIDES, type Side } from '../../../domain/shared/index.ts';
import type { Connection, Member } from './Member.ts';
import { Seat } from './Seat.ts';

/** Who is in a room, and where they sit. */
export class Seating {
  /** In the order that they came. */
  readonly members = new Map<Connection, Member>();
  readonly seats: Partial<Record<Side, Seat>> = {};

  constructor(private readonly isQuick: boolean) {}

  get taken(): Seat[] {
    return Object.values(this.seats);
  }

  /** An object keeps its keys in the order that they were added. */
  get host(): Side | undefined {
    return Object.keys(this.seats)[0] as Side | undefined;
  }

  /** Those who have said hello. */
  get admitted(): Member[] {
    return [...this.members.values()].filter(({ name }) => name !== undefined);
  }

  /** Those who are sent the current match. */
  get audience(): Member[] {
    return this.admitted.filter(({ missedMatch }) => !missedMatch);
  }

  get watchers(): Member[] {
    return this.admitted.filter((member) => !this.sideOf(member));
  }

  sideOf(member: Member): Side | undefined {
    return SIDES.find((side) => this.seats[side]?.member === member);
  }

  sideWith(token: string | undefined): Side | undefined {
    return SIDES.find((side) => token !== undefined && this.seats[side]?.token === token);
  }

  memberWith(token: string | undefined): Member | undefined {
    return this.admitted.find((member) => token !== undefined && member.token === token);
  }

  /** Between matches, frees the seats whose hold is over and fills the free ones. Tells whether anything changed. */
  update(now: number, newToken: () => string): boolean {
    const before = { ...this.seats };
    const news = this.taken.map((seat) => seat.update(now, this.taken.length === SIDES.length));
    for (const side of SIDES) {
      // Whoever has watched longest is next, but those who are there come first.
      const waiting = this.watchers.find((member) => member.isPresent(now));
      if (this.seats[side]?.hasExpired(now) || (waiting && this.#isAwayPastHold(side, now))) delete this.seats[side];
      const member = this.seats[side] ? undefined : (waiting ?? this.watchers[0]);
      if (!member) continue;
      member.token ??= newToken();
      this.seats[side] = new Seat(member.token, member.name!);
      this.seats[side].giveTo(member);
    }
    return news.includes(true) || SIDES.some((side) => this.seats[side] !== before[side]);
  }

  /** Keeps a seat for a player whose connection has closed. */
  hold(side: Side, now: number, { hasHadMatch }: { hasHadMatch: boolean }): void {
    const [isQuick, isAlone] = [this.isQuick, !this.seats[opposite(side)]];
    // A stranger must not be paired with somebody who has gone.
    const holdMs = isQuick && isAlone && !hasHadMatch ? 0 : seatHoldMs({ isAlone, isQuick });
    this.seats[side]!.holdUntil(now + holdMs);
  }

  canTakeStranger(now: number): boolean {
    if (!this.isQuick || this.taken.length === SIDES.length) return false;
    return this.taken.every((seat) => canBePaired({ isAway: seat.isAway(now), isIdle: seat.isIdle }));
  }

  #isAwayPastHold(side: Side, now: number): boolean {
    const holdMs = awayHoldMs({ isHost: side === this.host, isQuick: this.isQuick });
    return (this.seats[side]?.awayMs(now) ?? 0) >= holdMs;
  }
}
