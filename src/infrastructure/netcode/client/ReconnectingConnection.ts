import { computed, signal } from '@preact/signals-core';
import {
  isTemporary,
  type DisconnectReason,
  type ToClient,
  type ToServer,
} from '../../../application/lobby/messages.ts';
import type { Timers } from '../../../application/lobby/Timers.ts';
import { HEARTBEAT_MS, type RoomConnection } from '../../../application/lobby/Transport.ts';
import { GRACE_MS, RESULT_RETENTION_MS } from '../../../domain/lobby/index.ts';
import { Signal, type Disconnect } from '../../../domain/shared/index.ts';
import { decodeToClient, encodeToServer } from '../../codecs/wireMessages.ts';
import type { ClientSocket, SocketConnector } from './ClientSocket.ts';

// These limits count heartbeats and not clock time, so that the time for which a phone sleeps does not count.
const SILENT_BEATS = 3;
const MAX_SILENT_BEATS = 10;
const GRACE_BEATS = GRACE_MS / HEARTBEAT_MS;
/** Both players' grace periods, one after the other, and then as long as the result is kept. */
const MAX_RECONNECT_BEATS = 2 * GRACE_BEATS + RESULT_RETENTION_MS / HEARTBEAT_MS;
/** While server processes cannot reach each other, a first join succeeds only on the one that hosts the room. */
const MAX_FIRST_JOIN_BEATS = 10_000 / HEARTBEAT_MS;

/** With several server processes, a room can seem to be gone while its own process reconnects to the others. */
const MAX_GONE_ANSWERS = 3;

/** Carries messages over a socket, and opens a new one for as long as the room may be keeping a seat or a result. */
export class ReconnectingConnection implements RoomConnection {
  readonly opened = new Signal<[code: string]>();
  readonly received = new Signal<[message: ToClient]>();
  readonly heartbeat = new Signal();
  readonly code = signal<string | undefined>(undefined);
  readonly isOpen = computed(() => this.#socket.value !== undefined);
  readonly isSilent = signal(false);
  readonly disconnectReason = signal<DisconnectReason | undefined>(undefined);

  readonly #socket = signal<ClientSocket | undefined>(undefined);
  readonly #stopHeartbeat: Disconnect;
  #isConnecting = false;
  #goneAnswers = 0;
  #beatsSinceMessage = 0;
  #beatsSinceOpened = 0;

  constructor(
    private readonly connector: SocketConnector,
    timers: Timers,
    private readonly room: string,
    isReturning: boolean,
  ) {
    if (isReturning) this.code.value = room;
    this.#stopHeartbeat = timers.every(HEARTBEAT_MS, () => this.#beat());
    void this.#connect();
  }

  send(message: ToServer): void {
    this.#socket.value?.send(encodeToServer(message));
  }

  endWith(message: ToServer): void {
    this.send(message);
    this.#stopHeartbeat();
    this.disconnectReason.value ??= 'closed';
  }

  end(reason: DisconnectReason): void {
    this.#stopHeartbeat();
    this.#closeSocket();
    this.disconnectReason.value ??= reason;
  }

  async #connect(): Promise<void> {
    this.#isConnecting = true;
    const socket = await this.connector.connect(this.code.value ?? this.room);
    this.#isConnecting = false;
    this.#goneAnswers = socket === 'gone' ? this.#goneAnswers + 1 : 0;
    if (typeof socket === 'string') return this.#shouldRetry(socket) ? undefined : this.end(socket);
    if (this.disconnectReason.value) return socket.close();

    this.#beatsSinceOpened = 0;
    this.code.value = socket.code;
    this.#socket.value = socket;
    socket.received.connect((bytes) => {
      if (socket !== this.#socket.value) return;
      this.#beatsSinceMessage = 0;
      this.isSilent.value = false;
      this.received.emit(decodeToClient(bytes));
    });
    socket.closed.connect((reason) => {
      if (socket !== this.#socket.value) return;
      if (reason === 'lost') this.#closeSocket();
      else this.end(reason);
    });
    this.opened.emit(socket.code);
  }

  #shouldRetry(reason: DisconnectReason): boolean {
    if (this.code.value === undefined)
      return reason === 'roomUnreachable' && this.#beatsSinceMessage < MAX_FIRST_JOIN_BEATS;
    const maySucceed = isTemporary(reason) || (reason === 'gone' && this.#goneAnswers < MAX_GONE_ANSWERS);
    return maySucceed && this.#beatsSinceMessage < MAX_RECONNECT_BEATS;
  }

  #beat(): void {
    const beats = ++this.#beatsSinceMessage;
    this.isSilent.value = beats > SILENT_BEATS;
    if (Math.min(beats, ++this.#beatsSinceOpened) > MAX_SILENT_BEATS) this.#closeSocket();
    // It retries every second during the grace period, and every three seconds after that.
    const isRetryDue = beats % (beats <= GRACE_BEATS ? 2 : 6) === 0;
    if (isRetryDue && !this.isOpen.value && !this.#isConnecting) void this.#connect();
    this.heartbeat.emit();
  }

  #closeSocket(): void {
    const socket = this.#socket.value;
    this.#socket.value = undefined;
    socket?.close();
  }
}
