import { batch, signal } from '@preact/signals-core';
import type { GameEvent, Player } from '../../domain/game/index.ts';
import { GRACE_MS, type RoomView, type Terms } from '../../domain/lobby/index.ts';
import type { Recording } from '../../domain/replay/index.ts';
import { Signal, type Side } from '../../domain/shared/index.ts';
import type { ClientNetcode } from './ClientNetcode.ts';
import type { DisconnectReason, ReplayMessage, ToClient } from './messages.ts';
import type { SeatTokenStore } from './SeatTokenStore.ts';
import type { Timers } from './Timers.ts';
import { HEARTBEAT_MS, type RoomConnection, type Transport } from './Transport.ts';
import type { Visibility } from './Visibility.ts';

export interface RoomClientPorts {
  readonly transport: Transport;
  readonly seatTokens: SeatTokenStore;
  readonly timers: Timers;
  readonly visibility: Visibility;
}

/** What to do about a seat that another tab of this browser has: take it, take it only if it is unused, or leave it. */
export type SeatClaim = 'take' | 'takeIfUnused' | 'leave';

interface ReceivedReplay {
  readonly recording: Recording;
  readonly terms: Terms;
  readonly receivedAt: number;
}

/** One client's visit to one room, across any number of reconnections. Its properties are reactive. */
export class RoomClient {
  /** Emitted when a match that this client played in has ended, which can be after `leave`. */
  readonly recorded = new Signal<[recording: Recording]>();
  readonly connection: RoomConnection;
  readonly netcode: ClientNetcode;

  readonly #room = signal<RoomView | undefined>(undefined);
  readonly #replay = signal<ReceivedReplay | undefined>(undefined);
  readonly #proposedTerms = signal<Terms | undefined>(undefined);
  readonly #hasSeatOfOtherTab = signal(false);
  readonly #heartbeatAt = signal(0);
  #lastMessageAt = 0;
  #roomReceivedAt = 0;
  #backSentAt = -Infinity;

  constructor(
    private readonly ports: RoomClientPorts,
    readonly requestedRoom: string,
    private name: string,
    private readonly claim?: SeatClaim,
  ) {
    const isReturning = ports.seatTokens.find(requestedRoom).token !== undefined;
    this.connection = ports.transport.connect(requestedRoom, { isReturning });
    this.netcode = ports.transport.netcodeFor(this.connection);
    this.connection.opened.connect((code) => this.#sendHello(code));
    this.connection.received.connect((message) => batch(() => this.#receive(message)));
    this.connection.heartbeat.connect(() => {
      this.ping();
      this.#heartbeatAt.value = ports.timers.now();
    });
  }

  get room(): RoomView | undefined {
    return this.#room.value;
  }

  /** The host sees their own choice at once, before the server has repeated it. */
  get terms(): Terms | undefined {
    return (this.connection.isOpen.value && this.#proposedTerms.value) || this.room?.terms;
  }

  /** The replay of the match whose result is shown. */
  get replay(): ReceivedReplay | undefined {
    return this.#replay.value;
  }

  get disconnectReason(): DisconnectReason | undefined {
    return this.connection.disconnectReason.value;
  }

  get hasSeatOfOtherTab(): boolean {
    return this.claim === 'take' || this.#hasSeatOfOtherTab.value;
  }

  /** Nothing is coming from the room, although the connection may seem to be open. */
  get isCutOff(): boolean {
    const isStarved = this.room?.isPlaying === true && !this.replay && this.netcode.match?.isStarved === true;
    return !this.connection.isOpen.value || this.connection.isSilent.value || isStarved;
  }

  /** Reactive: it changes at each heartbeat. */
  get now(): number {
    return Math.max(this.#heartbeatAt.value, this.ports.timers.now());
  }

  /** Undefined unless that player is away from a match. A player who is cut off estimates their own. */
  graceSecondsLeft(side: Side): number | undefined {
    const { room } = this;
    const secondsUntil = (time: number): number => Math.max(0, Math.ceil((time - this.now) / 1000));
    const msLeft = room?.seats[side]?.graceMsLeft;
    if (msLeft !== undefined) return secondsUntil(this.#roomReceivedAt + msLeft);
    const isOwnAbsence = room?.isPlaying && side === room.you && this.isCutOff;
    return isOwnAbsence ? secondsUntil(this.#lastMessageAt + GRACE_MS) : undefined;
  }

  rename(name: string): void {
    this.name = name;
    this.connection.send({ type: 'name', name });
  }

  proposeTerms(terms: Terms): void {
    this.#proposedTerms.value = terms;
    this.connection.send({ type: 'terms', terms });
  }

  toggleReady(): void {
    const { room } = this;
    if (room?.you) this.connection.send({ type: room.seats[room.you]?.isReady ? 'unready' : 'ready' });
  }

  /** Moves on from the player's own result to the match that others have started since. */
  watch(): void {
    this.connection.send({ type: 'watch' });
  }

  ping(): void {
    const sentAt = Math.round(this.ports.timers.now() * 10) / 10;
    this.connection.send({ type: 'ping', sentAt, isHidden: this.ports.visibility.isHidden || undefined });
  }

  runFrame(player: Player): GameEvent[] {
    const [room, match, now] = [this.room, this.netcode.match, this.ports.timers.now()];
    // Intents tell the room that a player is present. When there are none to send, `back` does.
    const needsBack = room?.isPlaying && room.you && (room.seats[room.you]?.isAway || match?.isPaused);
    if (needsBack && now - this.#backSentAt > HEARTBEAT_MS) {
      this.#backSentAt = now;
      this.connection.send({ type: 'back' });
    }
    return match?.runFrame(now, player) ?? [];
  }

  /** Gives up the seat. */
  leave(): void {
    this.connection.endWith({ type: 'leave' });
  }

  /** The room keeps the seat reserved. */
  disconnect(): void {
    this.connection.end('closed');
  }

  /** Only the first hello offers the tokens of the browser's other tabs. */
  #sendHello(code: string): void {
    const { seatTokens, visibility } = this.ports;
    const onlyIfUnused = this.claim === 'takeIfUnused' || undefined;
    const firstTokens = this.claim === 'leave' ? {} : { ...seatTokens.find(code), onlyIfUnused };
    const tokens = this.room ? { token: this.room.token } : firstTokens;
    this.#proposedTerms.value = undefined;
    this.connection.send({ type: 'hello', name: this.name, ...tokens, isHidden: visibility.isHidden || undefined });
    this.ping();
  }

  #receive(message: ToClient): void {
    const now = (this.#lastMessageAt = this.ports.timers.now());
    if (message.type === 'room') return this.#receiveRoom(message, now);
    if (message.type === 'replay') return this.#receiveReplay(message, now);
    if (message.type === 'sync' && message.seed !== this.netcode.match?.seed) this.#replay.value = undefined;
    this.netcode.receive(message, this.room?.you, now);
  }

  #receiveRoom(room: RoomView, now: number): void {
    const [{ seatTokens }, code] = [this.ports, this.connection.code.value!];
    if (room.token !== undefined && room.token !== this.room?.token) {
      const { token, spareTokens } = seatTokens.find(code);
      if (room.token !== token && spareTokens?.includes(room.token)) this.#hasSeatOfOtherTab.value = true;
      seatTokens.save(code, room.token);
    }
    if (room.isPlaying) this.#proposedTerms.value = undefined;
    this.#roomReceivedAt = now;
    this.#room.value = room;
  }

  #receiveReplay(message: ReplayMessage, receivedAt: number): void {
    if (message.isOwn) this.connection.send({ type: 'resultSeen' });
    if (this.replay?.recording.seed === message.seed) return;
    const recording = this.netcode.recordingOf(message);
    this.#replay.value = { recording, terms: message.terms, receivedAt };
    if (message.isOwn) this.recorded.emit(recording);
  }
}
