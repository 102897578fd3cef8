import { SIDES, type Side } from '../../../domain/geometry/Side.ts';
import type { Connection, Member } from './Member.ts';
import { Seat } from './Seat.ts';

/** Who is in a room, and where they sit. */
export class Seating {
  /** In the order that they came. */
  readonly members = new Map<Connection, Member>();
  readonly seats: Partial<Record<Side, Seat>> = {};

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

  /** Frees the seats whose hold is over, and gives free seats to whoever has watched longest. Tells whether any changed. */
  reassign(now: number, newToken: () => string): boolean {
    const before = { ...this.seats };
    for (const side of SIDES) {
      if (this.seats[side]?.hasExpired(now)) delete this.seats[side];
      const [member] = this.seats[side] ? [] : this.watchers;
      if (!member) continue;
      member.token ??= newToken();
      this.seats[side] = new Seat(member.token, member.name!);
      this.seats[side].giveTo(member);
    }
    return SIDES.some((side) => this.seats[side] !== before[side]);
  }
}
