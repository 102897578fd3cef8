import { SIDES, type Side } from '../shared/index.ts';
import { canForfeit, graceMsLeft } from './forfeitPolicy.ts';
import type { MatchFacts } from './MatchFacts.ts';
import type { Participant, ParticipantId } from './Participant.ts';
import type { RoomEvent } from './RoomEvent.ts';
import { RoomSeat } from './RoomSeat.ts';
import type { SeatView } from './RoomView.ts';
import { maxAwayMs } from './seatPolicy.ts';

/** A room's two seats, and who gets one that is free. */
export class RoomSeats {
  /** In the order that they were taken. */
  readonly #seats = new Map<Side, RoomSeat>();
  readonly #lastSummaries = { left: '', right: '' };

  constructor(private readonly isQuick: boolean) {}

  get taken(): RoomSeat[] {
    return [...this.#seats.values()];
  }

  get areFull(): boolean {
    return this.#seats.size === SIDES.length;
  }

  /** Whoever has been seated longest. */
  get host(): Side | undefined {
    return this.#seats.keys().next().value;
  }

  on(side: Side | undefined): RoomSeat | undefined {
    return side && this.#seats.get(side);
  }

  sideOf(id: ParticipantId): Side | undefined {
    return SIDES.find((side) => this.on(side)?.participant?.id === id);
  }

  sideWith(token: string | undefined): Side | undefined {
    return token ? SIDES.find((side) => this.on(side)?.token === token) : undefined;
  }

  clearReadiness(): void {
    for (const seat of this.taken) seat.isReady = false;
  }

  free(side: Side): void {
    this.#seats.delete(side);
  }

  /** Frees the seats that have expired, and gives each free one to the spectator who has waited longest. */
  reassign(participants: readonly Participant[], now: number): void {
    for (const seat of this.taken) seat.update(now, { hasRival: this.areFull });
    for (const side of SIDES) {
      const spectators = participants.filter(({ id }) => !this.sideOf(id));
      const present = spectators.find((participant) => participant.isPresent(now));
      if (this.on(side)?.hasExpired(now) || (present && this.#isAwayTooLong(side, now))) this.free(side);
      const next = present ?? spectators[0];
      if (next && !this.on(side)) this.#seats.set(side, new RoomSeat(next));
    }
  }

  viewOf(side: Side, match: MatchFacts | undefined, now: number): SeatView | undefined {
    const seat = this.on(side);
    if (!seat) return undefined;
    return {
      name: seat.name,
      isReady: seat.isReady,
      isAway: match?.players[side].isAway ?? seat.isAway(now),
      isIdle: seat.isIdle || undefined,
      graceMsLeft: match && graceMsLeft(match, side, now),
      canForfeit: match && canForfeit(match, side),
      pauseMsLeft: match?.players[side].pauseMsLeft,
    };
  }

  /** A player can become away or idle without any command, so changes are found by comparison with the last call. */
  changes(match: MatchFacts | undefined, now: number): RoomEvent[] {
    return SIDES.flatMap((side) => {
      const view = this.viewOf(side, match, now);
      const summary = view ? [this.on(side)!.token, view.name, view.isReady, view.isAway, view.isIdle].join() : '';
      if (summary === this.#lastSummaries[side]) return [];
      this.#lastSummaries[side] = summary;
      return [{ type: 'seatChanged', side }];
    });
  }

  #isAwayTooLong(side: Side, now: number): boolean {
    return (this.on(side)?.awayMs(now) ?? 0) >= maxAwayMs({ isHost: side === this.host, isQuick: this.isQuick });
  }
}
