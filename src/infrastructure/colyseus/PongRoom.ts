import { randomBytes, randomInt } from 'node:crypto';
import { Protocol, Room as ColyseusRoom, type Client, type ClientPrivate } from '@colyseus/core';
import type { Logger } from 'pino';
import type { ArenaNamed } from '../../application/lobby/protocol/gameFor.ts';
import type { CloseReason } from '../../application/lobby/protocol/messages.ts';
import type { Connection } from '../../application/lobby/server/Member.ts';
import { Room } from '../../application/lobby/server/Room.ts';
import { BYTES, CODES } from './closeCodes.ts';

/** What all the rooms of one process share. */
export interface Venue {
  readonly version: string;
  readonly mostRooms: number;
  /** By their codes. */
  readonly rooms: Map<string, HostedRoom>;
  readonly arenaNamed: ArenaNamed;
  readonly log: Logger;
  isClosing: boolean;
}

export type RoomKind = 'friends' | 'quick';

export interface RoomOptions {
  /** The address that the room counts against. */
  readonly creator: string;
}

/** A room as matchmaking and the server see it. */
export interface HostedRoom extends RoomOptions, Pick<ColyseusRoom, 'roomId' | 'listing'> {
  readonly isPlaying: boolean;
  /** A quick room with one player, who is there to play or is about to connect. */
  readonly isWaiting: boolean;
  readonly isEnded: boolean;
  /** Sends a lone player to ask for a quick match again. */
  moveWaitingPlayer(): void;
  /** The match in hand is played out, and no other is begun. */
  close(): void;
}

interface Socket {
  readonly bufferedAmount: number;
  terminate(): void;
}

const RESERVATION_SECONDS = 6;

/** A client that does not answer a close within this is cut off. */
const CLOSING_MS = 1000;

/** Colyseus makes its rooms from a class, so this makes one that knows its venue. */
export function pongRoomClass(venue: Venue, kind: RoomKind): new () => ColyseusRoom {
  return class PongRoom extends ColyseusRoom implements HostedRoom {
    creator = '';
    #endedWith: CloseReason | undefined;
    readonly #connections = new Map<Client, Connection>();
    readonly #room = new Room(
      {
        arenaNamed: venue.arenaNamed,
        now: () => performance.now(),
        newSeed: () => randomInt(2 ** 32),
        newToken: () => randomBytes(16).toString('hex'),
      },
      kind === 'quick',
    );

    get isPlaying(): boolean {
      return this.#room.isPlaying;
    }

    get isWaiting(): boolean {
      // The listing counts reservations as well as connected clients.
      return !this.isEnded && this.#room.isSeekingRival && this.listing.clients === 1;
    }

    get isEnded(): boolean {
      return this.#endedWith !== undefined;
    }

    moveWaitingPlayer(): void {
      if (this.isWaiting && this.clients.length === 1) this.#end('moved');
    }

    close(): void {
      this.#room.close();
    }

    override onCreate({ creator }: RoomOptions): void {
      this.creator = creator;
      // 80 bits, in characters that no chat app takes for punctuation.
      this.roomId = randomBytes(10).toString('hex');
      venue.rooms.set(this.roomId, this);
      if (venue.isClosing) this.close();
      this.autoDispose = false;
      this.setPatchRate(null);
      this.setSeatReservationTime(RESERVATION_SECONDS);
      this.setSimulationInterval(() => this.#guarded(() => this.#update()), 100);

      // A room's code is its key, so logs know it by another name.
      const log = venue.log.child({ room: randomBytes(4).toString('hex') });
      // Each field is chosen, so that nothing a player typed can come along.
      this.#room.matchStarted.connect(({ terms: { rules, target, arena } }) =>
        log.info({ rules, target, arena }, 'match started'),
      );
      this.#room.matchEnded.connect(({ how, winner, score }, { game }) =>
        log.info({ how, winner, score, ticks: game.tick }, 'match ended'),
      );
      this.#room.dropped.connect((why) => log.info({ why }, 'client dropped'));
      Object.assign(this, { _onMessage: this.#screened(Reflect.get(this, '_onMessage') as Receiver) });
    }

    override onJoin(client: Client): void {
      // Colyseus honours a reservation that was made before the room ended.
      if (this.#endedWith) return client.leave(CODES[this.#endedWith]);
      const socket = client.ref as unknown as Socket;
      const connection: Connection = {
        get backlog() {
          return socket.bufferedAmount;
        },
        send: (bytes) => client.sendBytes(BYTES, bytes),
        close(why) {
          client.leave(CODES[why]);
          setTimeout(() => socket.terminate(), CLOSING_MS).unref();
        },
      };
      this.#connections.set(client, connection);
      this.#room.arrive(connection);
    }

    override onLeave(client: Client): void {
      const connection = this.#connections.get(client);
      this.#connections.delete(client);
      if (connection) this.#guarded(() => this.#room.depart(connection));
    }

    override onDispose(): void {
      venue.rooms.delete(this.roomId);
    }

    /**
     * Colyseus decodes whatever it is sent before a room sees it, trusting the lengths in it. So it is given only
     * the end of its own handshake. The room gets the rest, and drops a client whose bytes are not the game's.
     */
    #screened(colyseusReceives: Receiver): Receiver {
      return (client, frame) => {
        const connection = this.#connections.get(client);
        const isJoining = client._enqueuedMessages !== undefined;
        if (isJoining && frame.length === 1 && frame[0] === Protocol.JOIN_ROOM)
          return colyseusReceives.call(this, client, frame);
        const isOurs = !isJoining && frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === BYTES;
        if (connection) this.#guarded(() => this.#room.hear(connection, frame.subarray(isOurs ? 2 : frame.length)));
      };
    }

    #update(): void {
      this.#room.update();
      // An empty room waits for someone who holds a reservation, and is still connecting.
      const isAwaited = this.clients.length === 0 && this.listing.clients > 0 && !venue.isClosing;
      if (this.#room.isFinished && !isAwaited) this.#end('closed');
    }

    #end(why: CloseReason): void {
      this.#endedWith ??= why;
      void this.disconnect(CODES[why]);
    }

    /** A fault in one room ends that room, and no other. */
    #guarded(work: () => void): void {
      try {
        work();
      } catch (err) {
        venue.log.error({ err }, 'room failed');
        this.#end('closed');
      }
    }
  };
}

type Receiver = (client: Client & ClientPrivate, frame: Buffer) => void;
