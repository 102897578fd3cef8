import { randomBytes, randomInt } from 'node:crypto';
import {
  matchMaker,
  Protocol,
  Room as ColyseusRoom,
  ServerError,
  type Client,
  type ClientPrivate,
} from '@colyseus/core';
import type { Logger } from 'pino';
import type { ArenaNamed } from '../../application/online/protocol/gameFor.ts';
import type { Connection } from '../../application/online/server/Member.ts';
import { Room } from '../../application/online/server/Room.ts';
import { BYTES, CODES } from './closeCodes.ts';

/** What all the rooms of one process share. */
export interface Venue {
  readonly version: string;
  readonly mostRooms: number;
  readonly rooms: Set<Room>;
  readonly arenaNamed: ArenaNamed;
  readonly log: Logger;
  isClosing: boolean;
  /** From Redis. */
  isCutOff?: boolean;
}

interface Socket {
  readonly bufferedAmount: number;
  terminate(): void;
}

/** The Room has its own limit. Colyseus's counts reservations, with which anyone could lock a player out. */
const ANY_NUMBER = 1_000_000;

const RESERVATION_SECONDS = 6;
const LOOK_ROUND_MS = 3000;

/** A client that does not answer a close within this is cut off. */
const CLOSING_MS = 1000;

/** Colyseus makes its rooms from a class, so this makes one that knows its venue. */
export function pongRoomClass(venue: Venue, isQuick: boolean): new () => ColyseusRoom {
  return class PongRoom extends ColyseusRoom {
    readonly #connections = new Map<Client, Connection>();
    readonly #room = new Room(
      {
        arenaNamed: venue.arenaNamed,
        now: () => performance.now(),
        newSeed: () => randomInt(2 ** 32),
        newToken: () => randomBytes(16).toString('hex'),
      },
      isQuick,
    );

    static override async onAuth(_: string, options: { version?: unknown } | null): Promise<boolean> {
      if (options?.version !== venue.version)
        throw new ServerError(CODES.version, 'the game and the server are different versions');
      return true;
    }

    override async onCreate(): Promise<void> {
      if (venue.isClosing || venue.rooms.size >= venue.mostRooms)
        throw new ServerError(CODES.busy, 'the server is full');
      venue.rooms.add(this.#room);
      // 80 bits, in characters that no chat app takes for punctuation.
      this.roomId = randomBytes(10).toString('hex');
      this.autoDispose = false;
      this.setPatchRate(null);
      // Matchmaking then hands a quick room to two strangers and no more.
      this.maxClients = isQuick ? 2 : ANY_NUMBER;
      this.setSeatReservationTime(RESERVATION_SECONDS);
      if (isQuick) this.clock.setInterval(() => void this.#joinOtherWaiter(), LOOK_ROUND_MS);
      await this.setPrivate(!isQuick);
      this.setSimulationInterval(() => this.#guarded(() => this.#update()), 100);

      // A room's code is its key, so logs know it by another name.
      const log = venue.log.child({ room: randomBytes(4).toString('hex') });
      this.#room.matchStarted.connect(({ terms }) => log.info(terms, 'match started'));
      this.#room.matchEnded.connect((result, { game }) => log.info({ ...result, ticks: game.tick }, 'match ended'));
      this.#room.dropped.connect((why) => log.info({ why }, 'client dropped'));
      Object.assign(this, { _onMessage: this.#screened(Reflect.get(this, '_onMessage') as Receiver) });
    }

    override onJoin(client: Client): void {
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
      venue.rooms.delete(this.#room);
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
      if (this.#room.isFinished) return void this.disconnect(CODES.closed);
      const isOpenToStrangers = this.#room.isSeekingRival && !venue.isClosing;
      if (isOpenToStrangers === (this.maxClients === 2)) return;
      void this.setPrivate(!isOpenToStrangers);
      this.maxClients = isOpenToStrangers ? 2 : ANY_NUMBER;
    }

    /** Two people can end up waiting in two rooms. One of them is sent to ask again, and finds the other. */
    async #joinOtherWaiter(): Promise<void> {
      if (!this.#room.isSeekingRival) return;
      const waiting = await matchMaker.query({ name: this.roomName, private: false, locked: false });
      const hasOther = waiting.some(({ roomId, clients }) => clients === 1 && roomId < this.roomId);
      if (hasOther && this.#room.isSeekingRival && !this.locked) await this.disconnect(CODES.moved);
    }

    /** A fault in one room ends that room, and no other. */
    #guarded(work: () => void): void {
      try {
        work();
      } catch (err) {
        venue.log.error({ err }, 'room failed');
        void this.disconnect(CODES.closed);
      }
    }
  };
}

type Receiver = (client: Client & ClientPrivate, frame: Buffer) => void;
