import type { Attendance, RoomClock } from '../../../domain/lobby/index.ts';
import { perSide, SIDES, type Side } from '../../../domain/shared/index.ts';
import type { RoomView, SeatView } from '../protocol/messages.ts';
import type { Results } from './Results.ts';
import type { Seating } from './Seating.ts';

/** Sends each member their view of the room when it has changed. There is an Attendance only during a match. */
export class RoomViews {
  #isStale = false;
  #sentAsAway: readonly Side[] = [];

  constructor(
    private readonly seating: Seating,
    private readonly results: Results,
    private readonly clock: RoomClock,
  ) {}

  markStale(): void {
    this.#isStale = true;
  }

  seatOn(side: Side, attendance: Attendance | undefined): SeatView | undefined {
    const seat = this.seating.seats[side];
    const { now } = this.clock;
    return (
      seat && {
        name: seat.name,
        isReady: seat.isReady,
        isAway: attendance?.isAway(side) ?? seat.isAway(now),
        isIdle: seat.isIdle || undefined,
        msLeft: attendance?.graceMsLeft(side, now),
        canForfeit: attendance?.canForfeit(side),
        pauseMsLeft: attendance?.pauseMsLeft(side),
      }
    );
  }

  sendIfStale(state: Pick<RoomView, 'isQuick' | 'isClosing' | 'terms'>, attendance: Attendance | undefined): void {
    const seats = perSide((side) => this.seatOn(side, attendance));
    // Going away takes no message, so it is looked for here.
    const away = SIDES.filter((side) => seats[side]?.isAway);
    if (!this.#isStale && away.join() === this.#sentAsAway.join()) return;
    [this.#isStale, this.#sentAsAway] = [false, away];

    const { host, watchers, admitted } = this.seating;
    const shared = { ...state, isPlaying: attendance !== undefined, host, seats, watchers: watchers.length };
    for (const member of admitted) {
      const { token } = member;
      const { result, tokens } = member.missedMatch ?? this.results.latest ?? {};
      const playedAs = tokens && SIDES.find((side) => tokens[side] === token);
      member.tell({ type: 'room', ...shared, you: this.seating.sideOf(member), token, result, playedAs });
    }
  }
}
