import { inflateSync } from 'fflate';
import { toUint8Array } from 'js-base64';
import type { GameEvent } from '../../../domain/game/GameEvent.ts';
import { perSide, type Side } from '../../../domain/geometry/Side.ts';
import type { Player } from '../../../domain/loop/Player.ts';
import { Signal, type Disconnect } from '../../../domain/signal/Signal.ts';
import { Recording } from '../../replay/Recording.ts';
import { gameFor, type ArenaNamed } from '../protocol/gameFor.ts';
import type { Farewell, FinalIntents, RoomView, Sync, ToClient, ToServer, WholeMatch } from '../protocol/messages.ts';
import { fromServer, toServer } from '../protocol/wire.ts';
import { NetPlay } from './NetPlay.ts';
import { SharedClock } from './SharedClock.ts';
import type { Tickets } from './Tickets.ts';
import type { Timers } from './Timers.ts';
import type { Line, Transport } from './Transport.ts';

const BEAT_MS = 500;

/** Counted in beats and not by the clock, so that time spent asleep in a pocket counts for nothing. */
const BEATS_BEFORE_REDIAL = 10;
const MOST_REDIALS = 35;

export interface Belongings {
  readonly transport: Transport;
  readonly tickets: Tickets;
  readonly timers: Timers;
  readonly arenaNamed: ArenaNamed;
  /** For showing what rollback looks like with less help from the Viewpoint. */
  readonly mostLag?: number;
}

/** One client's stay in one room, through any number of lost lines. It needs no screen. */
export class Guest {
  readonly changed = new Signal();
  readonly clock = new SharedClock();
  code: string | undefined;
  room: RoomView | undefined;
  play: NetPlay | undefined;
  recording: Recording | undefined;
  /** Set once the stay is over. */
  farewell: Farewell | undefined;
  #line: Line | undefined;
  #roomToldAt = 0;
  #saidBackAt = -Infinity;
  #quietBeats = 0;
  #redials = 0;
  #isDialling = false;
  readonly #stopBeating: Disconnect;

  constructor(
    private readonly has: Belongings,
    room: string,
    private name: string,
  ) {
    // Someone with a seat to get back to keeps trying, even if the first attempt fails.
    if (has.tickets.find(room).token) this.code = room;
    this.#stopBeating = has.timers.every(BEAT_MS, () => this.#beat());
    void this.#dial(room);
  }

  get isConnected(): boolean {
    return this.#line !== undefined;
  }

  /** For which a seat is still held, while its player is away. */
  secondsLeftFor(side: Side): number | undefined {
    const msLeft = this.room?.seats[side]?.msLeft;
    return msLeft === undefined
      ? undefined
      : Math.max(0, Math.ceil((msLeft - this.has.timers.now() + this.#roomToldAt) / 1000));
  }

  send(message: ToServer): void {
    if (message.type === 'name') this.name = message.name;
    this.#line?.send(toServer(message));
  }

  runFrame(player: Player): GameEvent[] {
    const now = this.has.timers.now();
    const side = this.room?.you;
    if (side && this.secondsLeftFor(side) !== undefined && now - this.#saidBackAt > BEAT_MS) {
      this.#saidBackAt = now;
      this.send({ type: 'back' });
    }
    return this.play?.runFrame(now, this.play.rollback.side && player) ?? [];
  }

  leave(): void {
    this.send({ type: 'leave' });
    this.#end('closed');
  }

  async #dial(room: string): Promise<void> {
    this.#isDialling = true;
    const line = await this.has.transport.connect(room);
    this.#isDialling = false;
    if (typeof line === 'string') {
      const isWorthRetrying =
        this.code !== undefined && (line === 'unreachable' || line === 'busy') && this.#redials < MOST_REDIALS;
      return isWorthRetrying ? undefined : this.#end(line);
    }
    if (this.farewell) return line.close();

    [this.#line, this.code, this.#quietBeats] = [line, line.code, 0];
    line.received.connect((bytes) => line === this.#line && this.#hear(fromServer(bytes)));
    line.closed.connect((why) => line === this.#line && (why === 'lost' ? this.#hangUp() : this.#end(why)));
    this.send({ type: 'hello', name: this.name, ...this.has.tickets.find(line.code) });
    this.#ping();
  }

  #beat(): void {
    this.#quietBeats++;
    if (this.#line && this.#quietBeats > BEATS_BEFORE_REDIAL) this.#hangUp();
    if (this.#line) this.#ping();
    else if (this.code !== undefined && !this.#isDialling && this.#quietBeats % 2 === 0) {
      this.#redials++;
      void this.#dial(this.code);
    }
    this.changed.emit();
  }

  #ping(): void {
    this.send({ type: 'ping', sentAt: Math.round(this.has.timers.now() * 10) / 10 });
  }

  #hangUp(): void {
    const line = this.#line;
    this.#line = undefined;
    line?.close();
    this.changed.emit();
  }

  #end(why: Farewell): void {
    this.farewell ??= why;
    this.#stopBeating();
    this.#hangUp();
  }

  #hear(message: ToClient): void {
    const now = this.has.timers.now();
    this.#quietBeats = this.#redials = 0;

    switch (message.type) {
      case 'intents':
        return this.play?.hearIntents(message);
      case 'pong':
        this.clock.hearPong(message.sentAt, message.clock, now);
        return this.play?.hearPong(message);
      case 'sync':
        this.#playFor(message).hearSync(message, now);
        break;
      case 'room':
        [this.room, this.#roomToldAt] = [message, now];
        if (message.token) this.has.tickets.keep(this.code!, message.token);
        break;
      case 'replay':
        this.recording = this.#recordingOf(message);
        break;
    }
    this.changed.emit();
  }

  #playFor({ terms, seed }: Sync): NetPlay {
    const { arenaNamed, mostLag } = this.has;
    if (this.play?.seed === seed) return this.play;
    this.recording = undefined;
    const newGame = (): ReturnType<typeof gameFor> => gameFor(terms, seed, arenaNamed);
    return (this.play = new NetPlay(
      seed,
      newGame,
      this.room?.you,
      this.clock,
      (message) => this.send(message),
      mostLag,
    ));
  }

  #recordingOf({ terms, seed, names, packed }: WholeMatch): Recording {
    const intents = fromServer(inflateSync(toUint8Array(packed))) as FinalIntents;
    const { rules, arena } = gameFor(terms, seed, this.has.arenaNamed);
    const players = perSide((side) => names[side] || 'human');
    return new Recording(
      rules,
      seed,
      players,
      arena,
      perSide((side) => [...intents[side]]),
    );
  }
}
