import { GRACE_MS, RESULT_RETENTION_MS } from '../../../domain/lobby/index.ts';
import { Signal, type Disconnect } from '../../../domain/shared/index.ts';
import { decodeToClient, encodeToServer } from '../../../infrastructure/codecs/wireMessages.ts';
import { isTemporary, type DisconnectReason, type ToClient, type ToServer } from '../messages.ts';
import type { Timers } from './Timers.ts';
import type { Line, Transport } from './Transport.ts';

export const HEARTBEAT_MS = 500;

// These are counted in heartbeats and not by the clock, so that time for which a phone sleeps does not count.
const MAX_QUIET_BEATS = 10;
/** Both players' grace periods, one after the other, and then as long as the result is held. */
const MAX_RECONNECT_BEATS = (2 * GRACE_MS + RESULT_RETENTION_MS) / HEARTBEAT_MS;
const GRACE_BEATS = GRACE_MS / HEARTBEAT_MS;
/** A newcomer's request may have to reach one particular process, while the processes cannot reach each other. */
const MAX_FIRST_JOIN_BEATS = 10_000 / HEARTBEAT_MS;

/** With several server processes, a room can be missed for a moment while its own reconnects to the others. */
const MAX_GONE_ANSWERS = 3;

/** A connection to one room. When it is lost it is made again, for as long as the room may be holding something. */
export class RoomConnection {
  readonly opened = new Signal<[code: string]>();
  readonly received = new Signal<[message: ToClient]>();
  readonly heartbeat = new Signal();
  /** It was lost, or has ended. */
  readonly closed = new Signal();
  code: string | undefined;
  /** Set once it has ended for good. */
  disconnectReason: DisconnectReason | undefined;
  #line: Line | undefined;
  #isConnecting = false;
  #goneAnswers = 0;
  #beatsSinceHeard = 0;
  #beatsSinceOpened = 0;
  readonly #stopHeartbeat: Disconnect;

  /** A first attempt that fails is tried again for a player who is returning, or if the room may be in another process. */
  constructor(
    private readonly transport: Transport,
    timers: Timers,
    private readonly room: string,
    isReturning: boolean,
  ) {
    if (isReturning) this.code = room;
    this.#stopHeartbeat = timers.every(HEARTBEAT_MS, () => this.#beat());
    void this.#connect(room);
  }

  get isOpen(): boolean {
    return this.#line !== undefined;
  }

  /** Several pings in a row have had no answer. */
  get isSilent(): boolean {
    return this.#beatsSinceHeard > 3;
  }

  send(message: ToServer): void {
    this.#line?.send(encodeToServer(message));
  }

  /** The room closes the connection in answer to this message, and what it sends before that is still received. */
  endWith(message: ToServer): void {
    this.send(message);
    this.disconnectReason ??= 'closed';
    this.#stopHeartbeat();
  }

  end(why: DisconnectReason): void {
    this.disconnectReason ??= why;
    this.#stopHeartbeat();
    this.#closeLine();
  }

  async #connect(room: string): Promise<void> {
    this.#isConnecting = true;
    const line = await this.transport.connect(room);
    this.#isConnecting = false;
    this.#goneAnswers = line === 'gone' ? this.#goneAnswers + 1 : 0;
    if (typeof line === 'string') return this.#isWorthRetrying(line) ? undefined : this.end(line);
    if (this.disconnectReason) return line.close();

    [this.#line, this.code, this.#beatsSinceOpened] = [line, line.code, 0];
    line.received.connect((bytes) => {
      if (line !== this.#line) return;
      this.#beatsSinceHeard = 0;
      this.received.emit(decodeToClient(bytes));
    });
    line.closed.connect((why) => line === this.#line && (why === 'lost' ? this.#closeLine() : this.end(why)));
    this.opened.emit(line.code);
  }

  #isWorthRetrying(why: DisconnectReason): boolean {
    if (this.code === undefined) return why === 'roomUnreachable' && this.#beatsSinceHeard < MAX_FIRST_JOIN_BEATS;
    const mayPass = isTemporary(why) || (why === 'gone' && this.#goneAnswers < MAX_GONE_ANSWERS);
    return mayPass && this.#beatsSinceHeard < MAX_RECONNECT_BEATS;
  }

  #beat(): void {
    const quietBeats = Math.min(++this.#beatsSinceHeard, ++this.#beatsSinceOpened);
    if (this.#line && quietBeats > MAX_QUIET_BEATS) this.#closeLine();

    // Every second while the match can still be saved, and every three after that.
    const isDue = this.#beatsSinceHeard % (this.#beatsSinceHeard <= GRACE_BEATS ? 2 : 6) === 0;
    if (isDue && !this.#line && !this.#isConnecting) void this.#connect(this.code ?? this.room);
    this.heartbeat.emit();
  }

  #closeLine(): void {
    const line = this.#line;
    this.#line = undefined;
    line?.close();
    this.closed.emit();
  }
}
