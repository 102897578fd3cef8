import type { Game, GameEvent, Player } from '../../../domain/game/index.ts';
import { GRACE_MS, type OnlineGameFactory, type RoomView, type Terms } from '../../../domain/lobby/index.ts';
import type { Recording } from '../../../domain/replay/index.ts';
import { Signal, type Side } from '../../../domain/shared/index.ts';
import type { DisconnectReason, ReplayMessage, SyncMessage, ToClient, ToServer } from '../messages.ts';
import { NetPlay } from './NetPlay.ts';
import { recordingOf } from './recordingOf.ts';
import { HEARTBEAT_MS, RoomConnection } from './RoomConnection.ts';
import type { SeatTokenStore } from './SeatTokenStore.ts';
import { SharedClock } from './SharedClock.ts';
import type { Timers } from './Timers.ts';
import type { Transport } from './Transport.ts';
import type { Visibility } from './Visibility.ts';

export interface Belongings {
  readonly transport: Transport;
  readonly seatTokens: SeatTokenStore;
  readonly timers: Timers;
  readonly visibility: Pick<Visibility, 'isHidden'>;
  readonly games: OnlineGameFactory;
  /** For showing what rollback looks like with less help from the RemoteInterpolation. */
  readonly maxLag?: number;
}

export interface JoinOptions {
  /** A second player at the same computer claims none of the browser's seats. */
  readonly asSecondPlayer?: boolean;
  /** Leaves the seat to another tab that is using it. */
  readonly onlyIfUnused?: boolean;
}

/** One client's stay in one room, through any number of lost lines. It needs no screen. */
export class RoomClient {
  readonly changed = new Signal();
  /** A match that this client played in has ended. It can come after `leave`. */
  readonly recorded = new Signal<[recording: Recording]>();
  readonly clock = new SharedClock();
  room: RoomView | undefined;
  play: NetPlay | undefined;
  /** Of the match whose result is shown. */
  recording: Recording | undefined;
  recordedTerms: Terms | undefined;
  /** It has taken its seat over from another tab of this browser. */
  hasSeatOfOtherTab = false;
  readonly #connection: RoomConnection;
  #heardAt = 0;
  #roomToldAt = 0;
  #saidBackAt = -Infinity;

  constructor(
    private readonly has: Belongings,
    readonly requestedRoom: string,
    private name: string,
    private readonly options: JoinOptions = {},
  ) {
    const isReturning = has.seatTokens.find(requestedRoom).token !== undefined;
    const connection = (this.#connection = new RoomConnection(has.transport, has.timers, requestedRoom, isReturning));
    connection.opened.connect((code) => this.#sayHello(code));
    connection.received.connect((message) => this.#hear(message));
    connection.closed.connect(() => this.changed.emit());
    connection.heartbeat.connect(() => {
      this.ping();
      this.changed.emit();
    });
  }

  get code(): string | undefined {
    return this.#connection.code;
  }

  /** Set once the stay is over. */
  get disconnectReason(): DisconnectReason | undefined {
    return this.#connection.disconnectReason;
  }

  get isConnected(): boolean {
    return this.#connection.isOpen;
  }

  get isSilent(): boolean {
    return this.#connection.isSilent;
  }

  /** Nothing is coming from the room, though the connection may seem to be open. */
  get isCutOff(): boolean {
    const isStarved = this.room?.isPlaying === true && !this.recording && this.play?.rollback.canAdvance === false;
    return !this.isConnected || this.isSilent || isStarved;
  }

  /** Of a player's grace period, while they are away from a match. A player who is cut off works out their own. */
  secondsLeftFor(side: Side): number | undefined {
    const { room } = this;
    const told = room?.seats[side]?.graceMsLeft;
    if (told !== undefined) return this.#secondsUntil(this.#roomToldAt + told);
    const isOwnAbsence = room?.isPlaying && side === room.you && this.isCutOff;
    return isOwnAbsence ? this.#secondsUntil(this.#heardAt + GRACE_MS) : undefined;
  }

  send(message: ToServer): void {
    if (message.type === 'name') this.name = message.name;
    this.#connection.send(message);
  }

  /** Also tells the room whether the tab is hidden. */
  ping(): void {
    const sentAt = Math.round(this.has.timers.now() * 10) / 10;
    this.send({ type: 'ping', sentAt, isHidden: this.has.visibility.isHidden || undefined });
  }

  runFrame(player: Player): GameEvent[] {
    const { room, play } = this;
    const now = this.has.timers.now();
    // The room knows from intents that a player is there. When there are none to send, it has to be told.
    const mustSayBack = room?.isPlaying && room.you && (room.seats[room.you]?.isAway || play?.isPaused);
    if (mustSayBack && now - this.#saidBackAt > HEARTBEAT_MS) {
      this.#saidBackAt = now;
      this.send({ type: 'back' });
    }
    return play?.runFrame(now, play.rollback.side && player) ?? [];
  }

  /** Gives up the seat. */
  leave(): void {
    this.#connection.endWith({ type: 'leave' });
  }

  /** Goes without giving up the seat, which the room then holds. */
  disconnect(): void {
    this.#connection.end('closed');
  }

  #secondsUntil(time: number): number {
    return Math.max(0, Math.ceil((time - this.has.timers.now()) / 1000));
  }

  #sayHello(code: string): void {
    // Only a first visit looks for a seat among the browser's tabs.
    const { asSecondPlayer, onlyIfUnused } = this.options;
    const firstClaim = asSecondPlayer ? {} : { ...this.has.seatTokens.find(code), onlyIfUnused };
    const claim = this.room ? { token: this.room.token } : firstClaim;
    this.send({ type: 'hello', name: this.name, ...claim, isHidden: this.has.visibility.isHidden || undefined });
    this.ping();
  }

  #hear(message: ToClient): void {
    const now = (this.#heardAt = this.has.timers.now());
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
        if (message.token !== undefined && message.token !== this.room?.token) this.#keepToken(message.token);
        [this.room, this.#roomToldAt] = [message, now];
        break;
      case 'replay':
        this.#hearReplay(message);
        break;
    }
    this.changed.emit();
  }

  #keepToken(token: string): void {
    const before = this.has.seatTokens.find(this.code!);
    this.hasSeatOfOtherTab ||= token !== before.token && (before.spareTokens?.includes(token) ?? false);
    this.has.seatTokens.keep(this.code!, token);
  }

  #hearReplay(match: ReplayMessage): void {
    if (match.isOwn) this.send({ type: 'resultSeen' });
    if (this.recording?.seed === match.seed) return;
    [this.recording, this.recordedTerms] = [recordingOf(match, this.has.games), match.terms];
    if (match.isOwn) this.recorded.emit(this.recording);
  }

  #playFor({ terms, seed }: SyncMessage): NetPlay {
    const { games, maxLag } = this.has;
    if (this.play?.seed === seed) return this.play;
    this.recording = this.recordedTerms = undefined;
    const newGame = (): Game => games.create(terms, seed);
    return (this.play = new NetPlay(
      seed,
      newGame,
      this.room?.you,
      this.clock,
      (message) => this.send(message),
      maxLag,
    ));
  }
}
