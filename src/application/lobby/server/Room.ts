import { canStart, RoomClock } from '../../../domain/lobby/index.ts';
import { perSide, Signal } from '../../../domain/shared/index.ts';
import { fromClient } from '../../../infrastructure/codecs/wireMessages.ts';
import { gameFor, type ArenaNamed } from '../protocol/gameFor.ts';
import type { CloseReason, Hello, Result, Terms, ToServer } from '../protocol/messages.ts';
import { Member, type Connection } from './Member.ts';
import { Referee } from './Referee.ts';
import { Results } from './Results.ts';
import { RoomMatch, type Ending } from './RoomMatch.ts';
import { RoomViews } from './RoomViews.ts';
import { Seating } from './Seating.ts';
import { tokenClaimedBy } from './tokenClaimedBy.ts';

export const MAX_WATCHERS = 50;

const HELLO_MS = 5000;

/** Longer than matchmaking reserves a place for, so that a client who is on the way in still finds the room. */
const MAX_EMPTY_MS = 7000;

const MAX_ROOM_IDLE_MS = 30 * 60_000;

/** What a room needs from the machine that it runs on. */
export interface Premises {
  readonly arenaNamed: ArenaNamed;
  now(): number;
  /** Neither can be guessed. */
  newSeed(): number;
  newToken(): string;
}

/** Two seats, some spectators, and a referee while there is a match. It knows nothing of sockets. */
export class Room {
  readonly matchStarted = new Signal<[referee: Referee]>();
  readonly matchEnded = new Signal<[result: Result, referee: Referee]>();
  readonly dropped = new Signal<[why: CloseReason]>();
  readonly #seating: Seating;
  readonly #results = new Results();
  readonly #clock: RoomClock;
  readonly #views: RoomViews;
  #terms: Terms = { rules: 'modern', target: 11 };
  #match: RoomMatch | undefined;
  #isClosing = false;
  #idleSince = 0;
  #lastDepartureAt = 0;

  constructor(
    private readonly premises: Premises,
    private readonly isQuick: boolean,
  ) {
    this.#seating = new Seating(isQuick);
    this.#clock = new RoomClock(premises.now());
    this.#views = new RoomViews(this.#seating, this.#results, this.#clock);
  }

  get isPlaying(): boolean {
    return this.#match !== undefined;
  }

  /** The next stranger who asks for a quick match may be sent here. */
  get isSeekingRival(): boolean {
    return !this.#results.latest && this.#seating.canTakeStranger(this.#clock.now);
  }

  /** There is nothing left to keep it for. */
  get isFinished(): boolean {
    const { now } = this.#clock;
    const isEmpty = this.#seating.members.size === 0 && this.#seating.taken.length === 0 && !this.#results.hasUnseen;
    const isDeserted = isEmpty && now - this.#lastDepartureAt > MAX_EMPTY_MS;
    return !this.isPlaying && (isDeserted || now - this.#idleSince > (this.#isClosing ? 1000 : MAX_ROOM_IDLE_MS));
  }

  arrive(connection: Connection): void {
    this.#seating.members.set(connection, new Member(connection, this.#readClock()));
  }

  /** Anything at all may be in the bytes. */
  hear(connection: Connection, bytes: Uint8Array): void {
    const member = this.#seating.members.get(connection);
    if (!member) return;
    member.heardAt = this.#readClock();
    const message = member.maySpeak(this.premises.now()) ? fromClient(bytes) : undefined;
    const isInTurn = (message?.type === 'hello') === (member.name === undefined);
    if (message && isInTurn) this.#answer(member, message);
    else this.#drop(member, 'misbehaved');
  }

  depart(connection: Connection): void {
    const member = this.#seating.members.get(connection);
    if (!member) return;
    const side = this.#seating.sideOf(member);
    this.#lastDepartureAt = this.#readClock();
    this.#seating.members.delete(connection);
    this.#views.markStale();
    if (!side) return;
    this.#seating.hold(side, this.#clock.now, { hasHadMatch: this.#results.latest !== undefined });
    this.#match?.markAway(side);
    this.update();
  }

  /** The match in hand is played out, and no other is begun. */
  close(): void {
    this.#isClosing = true;
    this.#views.markStale();
  }

  /** To be called about ten times a second. */
  update(): void {
    const now = this.#readClock();
    for (const member of this.#seating.members.values()) {
      const isMute = member.name === undefined && now - member.heardAt > HELLO_MS;
      if (member.isLagging || isMute) this.#drop(member, 'lost');
    }
    this.#results.dropExpired(now);

    this.#match?.keepTime();
    const ending = this.#match?.ending;
    if (ending) this.#end(ending);
    this.#prepare();
    this.#tellNews();
  }

  /** After a stall the match goes back to the last tick that both played, and is counted in again. */
  #readClock(): number {
    if (this.#clock.advanceTo(this.premises.now()) === 'stalled' && this.#match) {
      this.#match.pause();
      this.#views.markStale();
    }
    return this.#clock.now;
  }

  #answer(member: Member, message: ToServer): void {
    const { now } = this.#clock;
    const match = this.#match;
    const referee = member.missedMatch ? undefined : match?.referee;
    const side = this.#seating.sideOf(member);
    const seat = side && this.#seating.seats[side];

    switch (message.type) {
      case 'hello':
        return this.#admit(member, message);
      case 'intents':
        return side && match?.hear(side, message);
      case 'back':
        return side && match?.markBack(side);
      case 'ping':
        member.isHidden = message.isHidden ?? false;
        return member.answerPing(message.sentAt, referee, now);
      case 'heal':
        return referee && member.sync(referee, now);
      case 'resultSeen':
        return this.#results.markSeen(member);
      case 'watch':
        member.missedMatch = undefined;
        return this.#bringUpToDate(member);
      case 'leave':
        return this.#letLeave(member);
      case 'name':
        member.name = message.name;
        break;
      case 'ready':
      case 'unready':
        if (seat && !match) seat.isReady = message.type === 'ready';
        break;
      case 'terms':
        if (!side || side !== this.#seating.host || match) return;
        this.#terms = message.terms;
        // Nobody is held to terms that they have not seen.
        for (const each of this.#seating.taken) each.isReady = false;
        break;
    }
    this.#views.markStale();
  }

  #admit(member: Member, hello: Hello): void {
    const seating = this.#seating;
    const token = tokenClaimedBy(hello, seating, this.#results);
    const [side, otherTab] = [seating.sideWith(token), seating.memberWith(token)];
    if (token === undefined && seating.watchers.length >= MAX_WATCHERS) return this.#drop(member, 'full');
    // Only the player's own choice of a tab takes the seat from one that is being used.
    const mustYield = hello.isHidden || hello.onlyIfUnused;
    if (mustYield && otherTab?.isPresent(this.#clock.now)) return this.#drop(member, 'replaced');

    const ownMatch = token === undefined ? undefined : this.#results.playedBy(token);
    [member.name, member.token, member.isHidden] = [hello.name, token, hello.isHidden ?? false];
    if (!side && ownMatch !== this.#results.latest) member.missedMatch = ownMatch;
    if (side) seating.seats[side]!.giveTo(member);
    // In a match it is back only once it is drawing frames again, and says so.
    if (side) this.#match?.markAway(side);
    if (otherTab) this.#drop(otherTab, 'replaced');
    this.#prepare();
    this.#bringUpToDate(member);
  }

  #bringUpToDate(member: Member): void {
    const finished = member.missedMatch ?? this.#results.latest;
    if (finished) member.tellReplay(finished);
    this.#views.markStale();
    this.#tellNews();
    if (!finished && this.#match) member.sync(this.#match.referee, this.#clock.now);
  }

  #letLeave(member: Member): void {
    const side = this.#seating.sideOf(member);
    if (side && this.#match) this.#end(this.#match.endingWithout(side));
    if (side) delete this.#seating.seats[side];
    this.#results.markSeen(member);
    this.depart(member.connection);
    member.connection.close('closed');
  }

  /** Between matches seats change hands, and the next match starts when it can. */
  #prepare(): void {
    if (this.#match) return;
    if (this.#seating.update(this.#clock.now, () => this.premises.newToken())) this.#views.markStale();
    if (this.#isClosing || !canStart(perSide((side) => this.#views.seatOn(side, undefined)))) return;

    const seed = this.premises.newSeed();
    const referee = new Referee(this.#terms, seed, gameFor(this.#terms, seed, this.premises.arenaNamed));
    [this.#match, this.#results.latest] = [new RoomMatch(referee, this.#seating, this.#clock), undefined];
    for (const seat of this.#seating.taken) seat.isReady = false;
    for (const member of this.#seating.admitted) member.missedMatch = undefined;
    this.#views.markStale();
    this.#tellNews();
    this.#match.resume();
    this.matchStarted.emit(referee);
  }

  #end(ending: Ending): void {
    const match = this.#match!;
    const finished = match.end(ending);
    [this.#match, this.#idleSince] = [undefined, this.#clock.now];
    this.#results.add(finished, this.#clock.now);
    this.#views.markStale();
    this.matchEnded.emit(finished.result, match.referee);
  }

  #tellNews(): void {
    const state = { isQuick: this.isQuick, isClosing: this.#isClosing, terms: this.#terms };
    this.#views.sendIfStale(state, this.#match?.attendance);
  }

  #drop({ connection }: Member, why: CloseReason): void {
    this.depart(connection);
    connection.close(why);
    this.dropped.emit(why);
  }
}
