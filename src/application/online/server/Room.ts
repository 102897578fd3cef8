import { opposite, perSide, SIDES, type Side } from '../../../domain/geometry/Side.ts';
import { Signal } from '../../../domain/signal/Signal.ts';
import { gameFor, type ArenaNamed } from '../protocol/gameFor.ts';
import type { Farewell, Result, Terms, ToServer, WholeMatch } from '../protocol/messages.ts';
import { fromClient } from '../protocol/wire.ts';
import { Member, type Connection } from './Member.ts';
import { Referee } from './Referee.ts';
import { RoomMatch } from './RoomMatch.ts';
import { HOLD_MS, type Seat } from './Seat.ts';
import { Seating } from './Seating.ts';

export const MOST_WATCHERS = 50;

const HELLO_MS = 5000;

/** On a phone, going off to send the link can cut the host's line for minutes. */
const HOST_HOLD_MS = 600_000;

const LONGEST_IDLE_MS = 30 * 60_000;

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
  readonly dropped = new Signal<[why: Farewell]>();
  readonly #seating = new Seating();
  #terms: Terms = { rules: 'modern', target: 11 };
  #match: RoomMatch | undefined;
  #last: { result: Result; replay: WholeMatch } | undefined;
  #isClosing = false;
  #hasNews = false;
  #idleSince: number;

  constructor(
    private readonly premises: Premises,
    private readonly isQuick: boolean,
  ) {
    this.#idleSince = premises.now();
  }

  get isPlaying(): boolean {
    return this.#match !== undefined;
  }

  get isSeekingRival(): boolean {
    return this.isQuick && !this.#last && this.#seating.taken.length < SIDES.length;
  }

  /** There is nothing left to keep it for. */
  get isFinished(): boolean {
    const idleMs = this.premises.now() - this.#idleSince;
    const isEmpty = this.#seating.members.size === 0 && this.#seating.taken.length === 0 && idleMs > HELLO_MS;
    return !this.isPlaying && (isEmpty || idleMs > LONGEST_IDLE_MS || (this.#isClosing && idleMs > 1000));
  }

  arrive(connection: Connection): void {
    this.#seating.members.set(connection, new Member(connection, this.premises.now()));
  }

  /** Anything at all may be in the bytes. */
  hear(connection: Connection, bytes: Uint8Array): void {
    const member = this.#seating.members.get(connection);
    if (!member) return;
    const now = this.premises.now();
    const message = member.maySpeak(now) ? fromClient(bytes) : undefined;
    const isInTurn = (message?.type === 'hello') === (member.name === undefined);
    if (message && isInTurn) this.#answer(member, message, now);
    else this.#drop(member, 'misbehaved');
  }

  depart(connection: Connection): void {
    const member = this.#seating.members.get(connection);
    if (!member) return;
    const side = this.#seating.sideOf(member);
    this.#seating.members.delete(connection);
    this.#hasNews = true;
    if (!side) return;

    const seat = this.#seating.seats[side]!;
    const isAlone = !this.#seating.seats[opposite(side)];
    seat.member = undefined;
    seat.isReady = false;
    seat.leave(this.premises.now(), !isAlone ? HOLD_MS : this.isQuick ? 0 : HOST_HOLD_MS);
    this.update();
  }

  /** The match in hand is played out, and no other is begun. */
  close(): void {
    this.#isClosing = this.#hasNews = true;
  }

  /** To be called about ten times a second. */
  update(): void {
    const now = this.premises.now();
    for (const member of this.#seating.members.values()) {
      if (member.isLagging) this.#drop(member, 'lost');
      else if (member.name === undefined && now - member.arrivedAt > HELLO_MS) this.#drop(member, 'lost');
    }
    for (const side of SIDES) if (this.#seating.seats[side]?.isGivenUp(now)) this.#vacate(side);

    const match = this.#match;
    if (match?.keepTime(now)) this.#hasNews = true;
    if (!match) this.#prepare(now);
    else if (match.result) this.#end(match, match.result);
    if (this.#hasNews) this.#tellNews(now);
  }

  #answer(member: Member, message: ToServer, now: number): void {
    const referee = this.#match?.referee;
    const side = this.#seating.sideOf(member);
    const seat = side && this.#seating.seats[side];

    switch (message.type) {
      case 'hello':
        return this.#admit(member, message, now);
      case 'intents':
        if (!side || !seat || !referee) return;
        this.#match?.hear(side, message, now);
        if (!referee.isPaused) this.#welcomeBack(seat, now);
        return;
      case 'back':
        return seat && this.#welcomeBack(seat, now);
      case 'ping':
        // Caught up first, it has played exactly the ticks that the checksum is of.
        if (referee) member.catchUp(referee);
        return member.tell({
          type: 'pong',
          sentAt: message.sentAt,
          clock: referee?.clockAt(now),
          checksum: referee?.checksum,
        });
      case 'heal':
        return referee && member.sync(referee, now);
      case 'leave':
        if (side) this.#vacate(side);
        this.depart(member.connection);
        return member.connection.close('closed');
      case 'name':
        member.name = message.name;
        if (seat && !referee) seat.name = message.name;
        break;
      case 'ready':
        if (seat && !referee) seat.isReady = true;
        break;
      case 'terms':
        if (!side || side !== this.#seating.host || referee) return;
        this.#terms = message.terms;
        // Nobody is held to terms that they have not seen.
        for (const each of this.#seating.taken) each.isReady = false;
        break;
    }
    this.#hasNews = true;
  }

  #admit(member: Member, { name, ...tokens }: Extract<ToServer, { type: 'hello' }>, now: number): void {
    const seat = this.#seating.claimedBy(tokens);
    if (!seat && this.#seating.watchers.length >= MOST_WATCHERS) return this.#drop(member, 'full');

    member.name = name;
    if (seat) {
      const old = seat.member;
      seat.member = member;
      if (old) this.#drop(old, 'replaced');
      // In a match it is back only once it is drawing frames again, and says so.
      if (this.#match) seat.leave(now);
      else seat.comeBack(now);
    }
    this.#prepare(now);
    this.#tellNews(now);
    if (this.#match) member.sync(this.#match.referee, now);
    else if (this.#last) member.tell(this.#last.replay);
  }

  #welcomeBack(seat: Seat, now: number): void {
    seat.heardAt = Math.max(seat.heardAt, now);
    this.#hasNews ||= seat.isAway;
    seat.comeBack(now);
  }

  /** The match begins when both players are ready. */
  #prepare(now: number): void {
    this.#seating.fill(() => this.premises.newToken());
    if (this.#isClosing || !SIDES.every((side) => this.#seating.seats[side]?.isReady)) return;

    const seed = this.premises.newSeed();
    const referee = new Referee(this.#terms, seed, gameFor(this.#terms, seed, this.premises.arenaNamed));
    [this.#match, this.#last] = [new RoomMatch(referee, this.#seating), undefined];
    for (const seat of this.#seating.taken) seat.beginMatch();
    this.#tellNews(now);
    this.#match.resume(now);
    this.matchStarted.emit(referee);
  }

  #vacate(side: Side): void {
    if (this.#match) this.#end(this.#match, this.#match.resultWithout(side));
    delete this.#seating.seats[side];
    this.#hasNews = true;
  }

  #end(match: RoomMatch, result: Result): void {
    const now = this.premises.now();
    this.#last = { result, replay: match.end() };
    [this.#match, this.#idleSince, this.#hasNews] = [undefined, now, true];
    for (const seat of this.#seating.taken) if (seat.member) seat.comeBack(now);
    this.matchEnded.emit(result, match.referee);
  }

  #tellNews(now: number): void {
    this.#hasNews = false;
    const { isPlaying, isQuick } = this;
    const seats = perSide((side) => this.#seating.seats[side]?.viewAt(now));
    const news = {
      isPlaying,
      isQuick,
      host: this.#seating.host,
      isClosing: this.#isClosing,
      terms: this.#terms,
      seats,
      watchers: this.#seating.watchers.length,
      result: this.#last?.result,
    };
    for (const member of this.#seating.admitted) {
      const you = this.#seating.sideOf(member);
      const seat = you && this.#seating.seats[you];
      member.tell({ type: 'room', ...news, you, token: seat?.token, hasPlayed: seat?.hasPlayed ?? false });
    }
  }

  #drop({ connection }: Member, why: Farewell): void {
    this.depart(connection);
    connection.close(why);
    this.dropped.emit(why);
  }
}
