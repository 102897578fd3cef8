import { perSide, SIDES, type Side } from '../shared/index.ts';
import { outcomeOfLeaving } from './forfeitPolicy.ts';
import type { MatchOutcome, MatchProgress } from './MatchFacts.ts';
import { Participant, Participants, type ParticipantId } from './Participant.ts';
import { isAbsenceExcused } from './pausePolicy.ts';
import type { RemovalReason, RoomEvent } from './RoomEvent.ts';
import { RoomMatch } from './RoomMatch.ts';
import { RoomResults, sideIn } from './RoomResults.ts';
import { RoomSeats } from './RoomSeats.ts';
import type { RoomView } from './RoomView.ts';
import { reservationMs } from './seatPolicy.ts';
import { DEFAULT_TERMS, type Terms } from './Terms.ts';

export const MAX_SPECTATORS = 50;

/** Longer than a matchmaking reservation, so that a participant who is still connecting finds the room. */
const MAX_EMPTY_MS = 7000;
const MAX_MS_WITHOUT_MATCH = 30 * 60_000;
const CLOSING_MS = 1000;

export interface JoinRequest {
  readonly name: string;
  readonly isHidden?: boolean;
  /** The seat token of this tab. */
  readonly token?: string;
  /** The seat tokens of the browser's other tabs. They count only when this tab has none. */
  readonly spareTokens?: readonly string[];
  /** Leaves the seat to another tab that is using it. */
  readonly onlyIfUnused?: boolean;
}

/** Aggregate: two seats, some spectators, and the matches played there. Times are milliseconds since its creation. */
export class Room {
  readonly #participants = new Participants();
  readonly #seats: RoomSeats;
  readonly #results = new RoomResults();
  #terms = DEFAULT_TERMS;
  #match: RoomMatch | undefined;
  #isClosing = false;
  #lastMatchEndedAt = 0;
  #lastOccupiedAt = 0;
  #stalledAt = -Infinity;

  constructor(private readonly isQuick: boolean) {
    this.#seats = new RoomSeats(isQuick);
  }

  /** A returning player gets their seat back, from another tab if need be. Anyone else takes a free seat or watches. */
  join(id: ParticipantId, request: JoinRequest, now: number): RoomEvent[] {
    const token = this.#tokenClaimedBy(request);
    const otherTab = this.#participants.withToken(token);
    if (!token && this.#spectatorCount >= MAX_SPECTATORS) return [this.#remove(id, 'full', now)];
    if ((request.isHidden || request.onlyIfUnused) && otherTab?.isPresent(now))
      return [this.#remove(id, 'replaced', now)];

    const participant = Object.assign(new Participant(id, now), { token, isHidden: request.isHidden ?? false });
    participant.rename(request.name);
    this.#participants.add(participant);
    this.#restorePlayer(participant, now);
    const replaced = otherTab ? [this.#remove(otherTab.id, 'replaced', now)] : [];
    return [...replaced, ...this.#admit(participant, now)];
  }

  /** A player who loses their connection keeps their seat for a while. */
  disconnect(id: ParticipantId, now: number): RoomEvent[] {
    const side = this.sideOf(id);
    const room = { isQuick: this.isQuick, hasRival: this.#seats.areFull, hasHadMatch: Boolean(this.#results.latest) };
    this.#seats.on(side)?.reserveUntil(now + reservationMs(room));
    if (side) this.markAway(side, now);
    this.#participants.remove(id);
    this.keepOpen(now);
    return [{ type: 'participantDisconnected', id }];
  }

  /** A player who leaves gives up their seat, and ends the match. */
  leave(id: ParticipantId, now: number): RoomEvent[] {
    const [side, match] = [this.sideOf(id), this.#match];
    const ended =
      side && match ? this.#endMatch(match, match.outcomeAt(now) ?? outcomeOfLeaving(match, side), now) : [];
    if (side) this.#seats.free(side);
    this.markResultSeen(id);
    return [...ended, this.#remove(id, 'closed', now)];
  }

  /** Any message shows that a participant is still connected. */
  markSeen(id: ParticipantId, now: number): void {
    this.#participants.get(id).lastSeenAt = now;
  }

  setHidden(id: ParticipantId, isHidden: boolean): void {
    this.#participants.get(id).isHidden = isHidden;
  }

  rename(id: ParticipantId, name: string): void {
    this.#participants.get(id).rename(name);
  }

  /** A rematch is asked for in the same way as the first match. */
  setReady(id: ParticipantId, isReady: boolean): void {
    const seat = this.#seats.on(this.sideOf(id));
    if (seat && !this.#match) seat.isReady = isReady;
  }

  /** Only the host may change the terms, and both players must then be ready again. */
  proposeTerms(id: ParticipantId, terms: Terms): RoomEvent[] {
    if (this.#match || this.#seats.on(this.#seats.host)?.participant?.id !== id) return [];
    this.#terms = terms;
    this.#seats.clearReadiness();
    return [{ type: 'termsChanged', terms }];
  }

  /** Moves that arrive during a pause were made before it, so they do not show that the player is back. */
  markPlayed(side: Side, now: number): void {
    if (!this.#match || this.#match.isPaused) return;
    this.#match.players[side].hasPlayed = true;
    this.markBack(side, now);
  }

  markAway(side: Side, now: number): void {
    const match = this.#match;
    match?.players[side].markAway(now, { isExcused: isAbsenceExcused(match, side, now, this.#stalledAt) });
  }

  markBack(side: Side, now: number): void {
    this.#match?.players[side].markBack(now);
  }

  /** After a server stall the match pauses, so that it resumes with a countdown. */
  markStalled(now: number): RoomEvent[] {
    this.#stalledAt = now;
    if (!this.#match) return [];
    this.#match.isPaused = true;
    return [{ type: 'matchPaused' }];
  }

  recordProgress(progress: MatchProgress): void {
    if (this.#match) this.#match.progress = progress;
  }

  markResultSeen(id: ParticipantId): void {
    this.#results.markSeenBy(this.#participants.get(id).token);
  }

  /** Moves a player on from the result that they missed to whatever is happening now. */
  watch(id: ParticipantId, now: number): RoomEvent[] {
    const participant = this.#participants.get(id);
    participant.missedMatch = undefined;
    return this.#admit(participant, now);
  }

  /** Restarts the time for which an empty room is kept. */
  keepOpen(now: number): void {
    this.#lastOccupiedAt = now;
  }

  /** The current match is played to its end, and no other starts. */
  close(): RoomEvent[] {
    this.#isClosing = true;
    return [{ type: 'roomClosing' }];
  }

  /** Applies the rules that depend on time: pauses, forfeits, expired seats and the start of the next match. */
  update(now: number): RoomEvent[] {
    this.#results.dropExpired(now);
    return [...this.#checkMatch(now), ...this.#prepareMatch(now), ...this.#seats.changes(this.#match, now)];
  }

  get isPlaying(): boolean {
    return this.#match !== undefined;
  }

  sideOf(id: ParticipantId): Side | undefined {
    return this.#seats.sideOf(id);
  }

  viewFor(id: ParticipantId, now: number): RoomView {
    const { token, missedMatch } = this.#participants.get(id);
    const finished = missedMatch ?? this.#results.latest;
    return {
      isPlaying: this.isPlaying,
      isQuick: this.isQuick,
      isClosing: this.#isClosing,
      terms: this.#terms,
      seats: perSide((side) => this.#seats.viewOf(side, this.#match, now)),
      spectators: this.#spectatorCount,
      host: this.#seats.host,
      you: this.sideOf(id),
      token,
      result: finished?.result,
      playedAs: sideIn(finished, token),
    };
  }

  /** Nobody is paired with a stranger who is away or idle, or sent to a room that has had its match. */
  canTakeStranger(now: number): boolean {
    if (!this.isQuick || this.#results.latest || this.#seats.areFull) return false;
    return this.#seats.taken.every((seat) => !seat.isAway(now) && !seat.isIdle);
  }

  /** True once the room can be disposed of. */
  isFinished(now: number): boolean {
    if (this.#match) return false;
    const isEmpty = this.#participants.all.length === 0 && this.#seats.taken.length === 0 && !this.#results.hasUnseen;
    if (isEmpty && now - this.#lastOccupiedAt > MAX_EMPTY_MS) return true;
    return now - this.#lastMatchEndedAt > (this.#isClosing ? CLOSING_MS : MAX_MS_WITHOUT_MATCH);
  }

  #checkMatch(now: number): RoomEvent[] {
    const match = this.#match;
    if (!match) return [];
    const outcome = match.outcomeAt(now);
    return outcome ? this.#endMatch(match, outcome, now) : match.pauseOrResume(now);
  }

  /** Seats change owner only between matches. A match starts when both players are ready and present. */
  #prepareMatch(now: number): RoomEvent[] {
    if (this.#match) return [];
    this.#seats.reassign(this.#participants.all, now);
    if (this.#isClosing || !SIDES.every((side) => this.#seats.on(side)?.canPlay(now))) return [];

    this.#match = new RoomMatch();
    this.#results.latest = undefined;
    this.#seats.clearReadiness();
    for (const participant of this.#participants.all) participant.missedMatch = undefined;
    return [{ type: 'matchStarted', terms: this.#terms }, ...this.#showToAll()];
  }

  #endMatch({ progress: { score, ticks } }: RoomMatch, outcome: MatchOutcome, now: number): RoomEvent[] {
    const names = perSide((side) => this.#seats.on(side)!.name);
    const tokens = perSide((side) => this.#seats.on(side)!.token);
    const match = { result: { ...outcome, score, names }, ticks, tokens };
    this.#results.add(match, now);
    this.#match = undefined;
    this.#lastMatchEndedAt = now;
    return [{ type: 'matchEnded', match }, ...this.#showToAll()];
  }

  /** If one browser has both players' tokens, a new tab gets the one that is not connected. */
  #tokenClaimedBy({ token, spareTokens = [] }: JoinRequest): string | undefined {
    const offered = token === undefined ? spareTokens : [token];
    const known = offered.filter((each) => this.#seats.sideWith(each) ?? this.#results.playedBy(each));
    return known.find((each) => !this.#participants.withToken(each)) ?? known[0];
  }

  /** A player who returns to a match stays away until their client says that it is drawing frames again. */
  #restorePlayer(participant: Participant, now: number): void {
    const side = this.#seats.sideWith(participant.token);
    const played = this.#results.playedBy(participant.token);
    this.#seats.on(side)?.returnTo(participant);
    if (side) this.markAway(side, now);
    else if (played !== this.#results.latest) participant.missedMatch = played;
  }

  #admit(participant: Participant, now: number): RoomEvent[] {
    const events = [...this.#prepareMatch(now), ...this.#seats.changes(this.#match, now)];
    return [{ type: 'participantJoined', id: participant.id }, ...events, ...this.#show(participant)];
  }

  #remove(id: ParticipantId, reason: RemovalReason, now: number): RoomEvent {
    this.#participants.remove(id);
    this.keepOpen(now);
    return { type: 'participantRemoved', id, reason };
  }

  /** Each participant is shown a result, or else the match that is being played. */
  #show({ id, token, missedMatch }: Participant): RoomEvent[] {
    const match = missedMatch ?? this.#results.latest;
    if (match) return [{ type: 'resultShown', id, match, isOwn: sideIn(match, token) !== undefined }];
    return this.#match ? [{ type: 'matchShown', id, side: this.sideOf(id) }] : [];
  }

  #showToAll(): RoomEvent[] {
    return this.#participants.all.flatMap((participant) => (participant.missedMatch ? [] : this.#show(participant)));
  }

  get #spectatorCount(): number {
    return this.#participants.all.filter(({ id }) => !this.sideOf(id)).length;
  }
}
