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

  get watchers(): Member[] {
    return this.admitted.filter((member) => !this.sideOf(member));
  }

  sideOf(member: Member): Side | undefined {
    return SIDES.find((side) => this.seats[side]?.member === member);
  }

  claimedBy({ token, spareTokens }: { token?: string; spareTokens?: readonly string[] }): Seat | undefined {
    return (
      this.taken.find((seat) => seat.token === token) ??
      this.taken.find((seat) => spareTokens?.includes(seat.token) && !seat.member)
    );
  }

  /** Free seats go to whoever has watched longest. */
  fill(newToken: () => string): void {
    for (const side of SIDES) {
      const [member] = this.seats[side] ? [] : this.watchers;
      if (member) this.seats[side] = new Seat(newToken(), member.name!, member);
    }
  }
}
