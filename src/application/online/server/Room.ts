import { deflateSync } from 'fflate';
import { fromUint8Array } from 'js-base64';
import { ticksIn } from '../../../domain/game/time.ts';
import { opposite, perSide, SIDES, type Side } from '../../../domain/geometry/Side.ts';
import { Signal } from '../../../domain/signal/Signal.ts';
import { gameFor, type ArenaNamed } from '../protocol/gameFor.ts';
import type { Farewell, Result, Terms, ToServer, WholeMatch } from '../protocol/messages.ts';
import { fromClient, toClient } from '../protocol/wire.ts';
import { Member, type Connection } from './Member.ts';
import { COUNT_IN_MS, Referee } from './Referee.ts';
import { HOLD_MS, Seat } from './Seat.ts';

export const MOST_WATCHERS = 50;

/** A player who sends no intents for this long has stopped, though the line may still be open. */
const SILENCE_MS = 750;

const HELLO_MS = 5000;

/** On a phone, going off to send the link can cut the host's line for minutes. */
const HOST_HOLD_MS = 600_000;

/** Some rules allow a rally that never ends, and a room must. */
const LONGEST_MATCH = ticksIn(30 * 60);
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
  readonly #members = new Map<Connection, Member>();
  readonly #seats: Partial<Record<Side, Seat>> = {};
  #terms: Terms = { rules: 'modern', target: 11 };
  #referee: Referee | undefined;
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
    return this.#referee !== undefined;
  }

  get isPaired(): boolean {
    return SIDES.every((side) => this.#seats[side]);
  }

  /** There is nothing left to keep it for. */
  get isFinished(): boolean {
    const idleMs = this.premises.now() - this.#idleSince;
    const isEmpty = this.#members.size === 0 && !SIDES.some((side) => this.#seats[side]) && idleMs > HELLO_MS;
    return !this.isPlaying && (isEmpty || idleMs > LONGEST_IDLE_MS || (this.#isClosing && idleMs > 1000));
  }

  arrive(connection: Connection): void {
    this.#members.set(connection, new Member(connection, this.premises.now()));
  }

  /** Anything at all may be in the bytes. */
  hear(connection: Connection, bytes: Uint8Array): void {
    const member = this.#members.get(connection);
    if (!member) return;
    const now = this.premises.now();
    const message = member.maySpeak(now) ? fromClient(bytes) : undefined;
    const isInTurn = (message?.type === 'hello') === (member.name === undefined);
    if (message && isInTurn) this.#answer(member, message, now);
    else this.#drop(member, 'misbehaved');
  }

  depart(connection: Connection): void {
    const member = this.#members.get(connection);
    if (!member) return;
    const side = this.#sideOf(member);
    this.#members.delete(connection);
    this.#hasNews = true;
    if (!side) return;

    const seat = this.#seats[side]!;
    const isAlone = !this.#seats[opposite(side)];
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
    for (const member of this.#members.values()) {
      if (member.isLagging) this.#drop(member, 'lost');
      else if (member.name === undefined && now - member.arrivedAt > HELLO_MS) this.#drop(member, 'lost');
    }
    for (const side of SIDES) if (this.#seats[side]?.isGivenUp(now)) this.#vacate(side);

    if (this.#referee) this.#keepTime(this.#referee, now);
    else this.#prepare(now);
    if (this.#hasNews) this.#tellNews(now);
  }

  #answer(member: Member, message: ToServer, now: number): void {
    const referee = this.#referee;
    const side = this.#sideOf(member);
    const seat = side && this.#seats[side];

    switch (message.type) {
      case 'hello':
        return this.#admit(member, message, now);
      case 'intents':
        if (!side || !seat || !referee) return;
        referee.hear(side, message, now);
        this.#seats[opposite(side)]?.member?.catchUp(referee);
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
        if (side !== 'left' || referee) return;
        this.#terms = message.terms;
        // Nobody is held to terms that they have not seen.
        for (const each of Object.values(this.#seats)) each.isReady = false;
        break;
    }
    this.#hasNews = true;
  }

  #admit(member: Member, { name, token, spareToken }: Extract<ToServer, { type: 'hello' }>, now: number): void {
    const seats = Object.values(this.#seats);
    const seat =
      seats.find((one) => one.token === token) ?? seats.find((one) => one.token === spareToken && !one.member);
    if (!seat && this.#watchers.length >= MOST_WATCHERS) return this.#drop(member, 'full');

    member.name = name;
    if (seat) {
      const old = seat.member;
      seat.member = member;
      if (old) this.#drop(old, 'replaced');
      // In a match it is back only once it is drawing frames again, and says so.
      if (this.#referee) seat.leave(now);
      else seat.comeBack(now);
    }
    if (!this.#referee) this.#prepare(now);
    this.#tellNews(now);
    if (this.#referee) member.sync(this.#referee, now);
    else if (this.#last) member.tell(this.#last.replay);
  }

  #welcomeBack(seat: Seat, now: number): void {
    seat.heardAt = Math.max(seat.heardAt, now);
    this.#hasNews ||= seat.isAway;
    seat.comeBack(now);
  }

  /** Free seats go to whoever has watched longest, and the match begins when both players are ready. */
  #prepare(now: number): void {
    for (const side of SIDES) {
      const [member] = this.#seats[side] ? [] : this.#watchers;
      if (!member) continue;
      this.#seats[side] = new Seat(this.premises.newToken(), member.name!, member);
      this.#hasNews = true;
    }
    if (this.#isClosing || !SIDES.every((side) => this.#seats[side]?.isReady)) return;

    const seed = this.premises.newSeed();
    const referee = new Referee(this.#terms, seed, gameFor(this.#terms, seed, this.premises.arenaNamed));
    [this.#referee, this.#last] = [referee, undefined];
    for (const seat of Object.values(this.#seats)) seat.beginMatch();
    this.#tellNews(now);
    this.#resume(referee, now);
    this.matchStarted.emit(referee);
  }

  #keepTime(referee: Referee, now: number): void {
    const seats = Object.values(this.#seats);
    for (const seat of seats) {
      if (seat.isAway || referee.isPaused || now - seat.heardAt < SILENCE_MS) continue;
      seat.leave(now);
      this.#hasNews = true;
    }

    referee.keepTime(now);
    const winner = referee.game.scoreBoard.winner();
    if (winner) return this.#end(referee, 'played', winner);
    if (referee.game.tick >= LONGEST_MATCH) return this.#end(referee, 'tooLong', undefined);

    for (const watcher of this.#watchers) watcher.catchUp(referee);
    // A player hears of the other's intents as they come. With none coming, they still need the referee's.
    if (seats.some((seat) => now - seat.heardAt > 200)) for (const seat of seats) seat.member?.catchUp(referee);

    const shouldWait = seats.some((seat) => seat.isWaitedFor(now));
    if (shouldWait === referee.isPaused) return;
    if (!shouldWait) return this.#resume(referee, now);
    for (const member of this.#admitted) member.catchUp(referee);
    referee.pause();
    for (const member of this.#admitted) member.sync(referee, now);
  }

  #resume(referee: Referee, now: number): void {
    referee.resume(now);
    for (const seat of Object.values(this.#seats)) seat.heardAt = now + COUNT_IN_MS;
    for (const member of this.#admitted) member.sync(referee, now);
  }

  #vacate(side: Side): void {
    const referee = this.#referee;
    const winner = referee?.game.scoreBoard.winner();
    if (referee) this.#end(referee, winner ? 'played' : 'forfeit', winner ?? opposite(side));
    delete this.#seats[side];
    this.#hasNews = true;
  }

  #end(referee: Referee, how: Result['how'], winner: Side | undefined): void {
    const { game, streams, terms, seed } = referee;
    const now = this.premises.now();
    const result = { how, winner, score: perSide((side) => game.scoreBoard.scoreOf(side)) };
    const intents = toClient({ type: 'intents', ...perSide((side) => streams[side].from(0).slice(0, game.tick)) });
    const names = perSide((side) => this.#seats[side]!.name);
    const replay: WholeMatch = {
      type: 'replay',
      terms,
      seed,
      names,
      packed: fromUint8Array(deflateSync(intents, { level: 1 })),
    };

    for (const member of this.#admitted) {
      member.catchUp(referee);
      member.tell(replay);
    }
    for (const seat of Object.values(this.#seats)) if (seat.member) seat.comeBack(now);
    [this.#referee, this.#last, this.#idleSince, this.#hasNews] = [undefined, { result, replay }, now, true];
    this.matchEnded.emit(result, referee);
  }

  #tellNews(now: number): void {
    this.#hasNews = false;
    const { isPlaying, isQuick } = this;
    const seats = perSide((side) => this.#seats[side]?.viewAt(now));
    const news = {
      isPlaying,
      isQuick,
      isClosing: this.#isClosing,
      terms: this.#terms,
      seats,
      watchers: this.#watchers.length,
      result: this.#last?.result,
    };
    for (const member of this.#admitted) {
      const you = this.#sideOf(member);
      member.tell({ type: 'room', ...news, you, token: you && this.#seats[you]!.token });
    }
  }

  #drop({ connection }: Member, why: Farewell): void {
    this.depart(connection);
    connection.close(why);
    this.dropped.emit(why);
  }

  #sideOf(member: Member): Side | undefined {
    return SIDES.find((side) => this.#seats[side]?.member === member);
  }

  get #admitted(): Member[] {
    return [...this.#members.values()].filter(({ name }) => name !== undefined);
  }

  get #watchers(): Member[] {
    return this.#admitted.filter((member) => !this.#sideOf(member));
  }
}
