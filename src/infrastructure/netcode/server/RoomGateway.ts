import type { CloseReason } from '../../../application/lobby/messages.ts';
import type { ClientConnection } from '../../../application/lobby/ServerNetcode.ts';
import { ServerRoomService } from '../../../application/lobby/ServerRoomService.ts';
import { Room, type OnlineGameFactory } from '../../../domain/lobby/index.ts';
import { Signal } from '../../../domain/shared/index.ts';
import { decodeToServer, encodeToClient } from '../../codecs/wireMessages.ts';
import { AuthoritativeGame } from './AuthoritativeGame.ts';
import { MatchBroadcaster } from './MatchBroadcaster.ts';

/** The game sends about 35 a second at most, and after a network stall they all arrive at once. */
const MAX_MESSAGES_PER_SECOND = 80;
const MAX_MESSAGE_BURST = 400;

/** Enough for minutes of a match and its replay. A client that is further behind is not reading. */
export const MAX_BUFFERED_BYTES = 512_000;

const HELLO_TIMEOUT_MS = 5000;

/** The server's end of a socket. */
export interface ServerSocket {
  /** Sent, and not yet read by the client. */
  readonly bufferedBytes: number;
  send(bytes: Uint8Array): void;
  close(reason: CloseReason): void;
}

export interface GatewayOptions {
  readonly isQuick: boolean;
  readonly games: OnlineGameFactory;
  readonly now: () => number;
  /** Seeds and ids must be hard to guess. */
  readonly newSeed: () => number;
  readonly newId: () => string;
}

interface SocketState {
  /** By the room's clock. */
  readonly openedAt: number;
  /** A token bucket of messages, by real time. */
  allowance: number;
  refilledAt: number;
  /** Undefined until its hello. */
  client?: ClientConnection;
}

/** Connects sockets to one ServerRoomService. It decodes and limits what they send, and drops any that break the protocol. */
export class RoomGateway {
  readonly service: ServerRoomService;
  readonly dropped = new Signal<[reason: CloseReason]>();
  /** The current or the latest match. */
  authority: AuthoritativeGame | undefined;

  readonly #sockets = new Map<ServerSocket, SocketState>();

  constructor(private readonly options: GatewayOptions) {
    this.service = new ServerRoomService(new Room(options.isQuick), options.now, (terms, now) => {
      const seed = options.newSeed();
      this.authority = new AuthoritativeGame(terms, seed, options.games.create(terms, seed));
      return new MatchBroadcaster(this.authority, now);
    });
  }

  get isPlaying(): boolean {
    return this.service.room.isPlaying;
  }

  get canTakeStranger(): boolean {
    return this.service.room.canTakeStranger(this.service.now);
  }

  get isFinished(): boolean {
    return this.service.room.isFinished(this.service.now);
  }

  open(socket: ServerSocket): void {
    const openedAt = this.service.readClock();
    this.#sockets.set(socket, { openedAt, allowance: MAX_MESSAGE_BURST, refilledAt: -Infinity });
  }

  /** The bytes are untrusted. */
  receive(socket: ServerSocket, bytes: Uint8Array): void {
    const state = this.#sockets.get(socket);
    if (!state) return;
    const message = this.#isWithinRate(state) ? decodeToServer(bytes) : undefined;
    const isHelloDue = state.client === undefined;
    if (!message || (message.type === 'hello') !== isHelloDue) return this.#drop(socket, 'misbehaved');
    this.service.receive((state.client ??= this.#clientOn(socket)), message);
  }

  closed(socket: ServerSocket): void {
    const client = this.#sockets.get(socket)?.client;
    this.#sockets.delete(socket);
    if (client) this.service.disconnect(client);
  }

  /** To be called about ten times a second. */
  update(): void {
    const now = this.service.readClock();
    for (const [socket, { client, openedAt }] of this.#sockets) {
      if (!client) this.service.room.keepOpen(now);
      if (isOverflowing(socket) || (!client && now - openedAt > HELLO_TIMEOUT_MS)) this.#drop(socket, 'lost');
    }
    this.service.update();
  }

  #clientOn(socket: ServerSocket): ClientConnection {
    return {
      id: this.options.newId(),
      send: (message) => isOverflowing(socket) || socket.send(encodeToClient(message)),
      close: (reason) => this.#drop(socket, reason),
    };
  }

  #isWithinRate(state: SocketState): boolean {
    const now = this.options.now();
    const refill = ((now - state.refilledAt) / 1000) * MAX_MESSAGES_PER_SECOND;
    state.allowance = Math.min(MAX_MESSAGE_BURST, state.allowance + refill) - 1;
    state.refilledAt = now;
    return state.allowance >= 0;
  }

  #drop(socket: ServerSocket, reason: CloseReason): void {
    this.closed(socket);
    socket.close(reason);
    if (reason !== 'closed') this.dropped.emit(reason);
  }
}

function isOverflowing({ bufferedBytes }: ServerSocket): boolean {
  return bufferedBytes > MAX_BUFFERED_BYTES;
}
