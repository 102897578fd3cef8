import type { Room as ColyseusRoom } from '@colyseus/core';
import type { Logger } from 'pino';
import type { OnlineGameFactory } from '../../domain/lobby/index.ts';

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

export interface RoomOptions {
  /** The address that the room counts against. */
  readonly creator: string;
}

/** A room as matchmaking and the server see it. */
export interface HostedRoom extends RoomOptions, Pick<ColyseusRoom, 'roomId' | 'listing'> {
  readonly isPlaying: boolean;
  /** A quick room with one player, who is present or is about to connect. */
  readonly isWaiting: boolean;
  readonly isEnded: boolean;
  /** Sends a lone player to ask for a quick match again. */
  moveWaitingPlayer(): void;
  /** The current match is played to its end, and no other starts. */
  close(): void;
}
