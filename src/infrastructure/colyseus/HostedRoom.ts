import { randomBytes, randomInt } from 'node:crypto';
import { ClientState, Protocol, Room as ColyseusRoom, type Client, type IRoomCache } from '@colyseus/core';
import type { Logger } from 'pino';
import type { CloseReason } from '../../application/lobby/messages.ts';
import type { OnlineGameFactory } from '../../domain/lobby/index.ts';
import { RoomGateway, type ServerSocket } from '../netcode/server/RoomGateway.ts';
import { CLOSE_CODES, GAME_MESSAGE } from './protocolCodes.ts';

/** What all the rooms of one process share. */
export interface ServerContext {
  readonly version: string;
  readonly maxRooms: number;
  /** By their codes. */
  readonly rooms: Map<string, HostedRoom>;
  readonly games: OnlineGameFactory;
  readonly log: Logger;
  isClosing: boolean;
}

export type RoomKind = 'friends' | 'quick';

/** A client that does not answer a close within this is cut off. */
const CLOSE_TIMEOUT_MS = 1000;

/** Hosts a RoomGateway in a Colyseus room. Colyseus constructs it, so most fields are set in `onCreate`. */
export class HostedRoom extends ColyseusRoom {
  override autoDispose = false;
  /** In seconds. */
  override seatReservationTimeout = 6;
  /** The address that the room counts against. */
  creator!: string;
  gateway!: RoomGateway;
  endedWith: CloseReason | undefined;
  #context!: ServerContext;
  readonly #sockets = new Map<Client, ServerSocket>();

  /** Its `clients` counts reservations as well as connected clients. */
  get listing(): IRoomCache {
    return Reflect.get(this, '_listing') as IRoomCache;
  }

  /** A quick room with one player, who is present or is about to connect. */
  get isWaiting(): boolean {
    return !this.endedWith && this.gateway.canTakeStranger && this.listing.clients === 1;
  }

  /** Sends a lone player to ask for a quick match again. */
  moveWaitingPlayer(): void {
    if (this.isWaiting && this.clients.length === 1) this.#end('moved');
  }

  override onCreate({ context, creator }: { context: ServerContext; creator: string }): void {
    [this.#context, this.creator] = [context, creator];
    this.gateway = new RoomGateway({
      isQuick: this.roomName === 'quick',
      games: context.games,
      now: () => performance.now(),
      newSeed: () => randomInt(2 ** 32),
      newId: () => randomBytes(16).toString('hex'),
    });
    // 80 bits, in characters that no chat app takes for punctuation.
    this.roomId = randomBytes(10).toString('hex');
    context.rooms.set(this.roomId, this);
    if (context.isClosing) this.gateway.service.close();
    this.setTimestep(() => this.#endOnError(() => this.#update()), 100);
    // Before the timestep is set, this would start a 60 Hz timer.
    this.patchRate = null;

    this.#logEvents();
    Object.assign(this, { _onMessage: this.#filterFrames(Reflect.get(this, '_onMessage') as Receiver) });
  }

  override onJoin(client: Client): void {
    // Colyseus honours a reservation that was made before the room ended.
    if (this.endedWith) return client.leave(CLOSE_CODES[this.endedWith]);
    const webSocket = client.ref as unknown as { bufferedAmount: number; terminate(): void };
    const socket: ServerSocket = {
      get bufferedBytes() {
        return webSocket.bufferedAmount;
      },
      send: (bytes) => client.sendBytes(GAME_MESSAGE, bytes),
      close(reason) {
        client.leave(CLOSE_CODES[reason]);
        setTimeout(() => webSocket.terminate(), CLOSE_TIMEOUT_MS).unref();
      },
    };
    this.#sockets.set(client, socket);
    this.gateway.open(socket);
  }

  override onLeave(client: Client): void {
    const socket = this.#sockets.get(client);
    this.#sockets.delete(client);
    if (socket) this.#endOnError(() => this.gateway.closed(socket));
  }

  override onDispose(): void {
    this.#context.rooms.delete(this.roomId);
  }

  /**
   * Colyseus decodes whatever it is sent before a room sees it, trusting the lengths in it. So it gets only the
   * last frame of its own handshake. The gateway gets the rest, and drops a client whose bytes are not the game's.
   */
  #filterFrames(colyseusReceives: Receiver): Receiver {
    return (client, frame) => {
      const socket = this.#sockets.get(client);
      const isJoining = client.state === ClientState.JOINING;
      if (isJoining && frame.length === 1 && frame[0] === Protocol.JOIN_ROOM)
        return colyseusReceives.call(this, client, frame);
      const isOurs = !isJoining && frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === GAME_MESSAGE;
      if (socket) this.#endOnError(() => this.gateway.receive(socket, frame.subarray(isOurs ? 2 : frame.length)));
    };
  }

  /** The log must hold nothing that a player typed, and no room code, since a code lets anyone in. */
  #logEvents(): void {
    const log = this.#context.log.child({ room: randomBytes(4).toString('hex') });
    this.gateway.dropped.connect((why) => log.info({ why }, 'client dropped'));
    this.gateway.service.happened.connect((event) => {
      if (event.type === 'matchStarted') {
        const { rules, target, arena } = event.terms;
        log.info({ rules, target, arena }, 'match started');
      } else if (event.type === 'matchEnded') {
        const { how, winner, score } = event.match.result;
        log.info({ how, winner, score, ticks: event.match.ticks }, 'match ended');
      }
    });
  }

  #update(): void {
    this.gateway.update();
    // An empty room waits for someone who holds a reservation, and is still connecting.
    const isAwaited = this.clients.length === 0 && this.listing.clients > 0 && !this.#context.isClosing;
    if (this.gateway.isFinished && !isAwaited) this.#end('closed');
  }

  #end(reason: CloseReason): void {
    this.endedWith ??= reason;
    void this.disconnect(CLOSE_CODES[reason]);
  }

  /** An error in one room ends that room, and no other. */
  #endOnError(work: () => void): void {
    try {
      work();
    } catch (err) {
      this.#context.log.error({ err }, 'room failed');
      this.#end('closed');
    }
  }
}

type Receiver = (client: Client, frame: Buffer) => void;
