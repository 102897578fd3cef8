import type { Server as HttpServer } from 'node:http';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MAX_REQUEST_BYTES } from '../codecs/wireMessages.ts';
import { pongRoomClass, type Venue } from './PongRoom.ts';

/**
 * Lets clients connect to rooms on a server that is listening already, and has no request handler yet.
 * `publicAddress` is where they can reach this very process, when there are several.
 */
export async function hostRooms(http: HttpServer, venue: Venue, publicAddress: string | undefined): Promise<void> {
  const server = new Server({
    transport: new WebSocketTransport({ server: http, maxPayload: MAX_REQUEST_BYTES + 2 }),
    // Its messages quote room codes.
    logger: venue.log.child({}, { level: 'silent' }),
    publicAddress,
    greet: false,
    // Its own shutdown would lock the rooms, and a player who dropped could not come back to finish.
    gracefullyShutdown: false,
  });
  // Its own matchmaking would read a request of any size, as often as it was sent.
  http.removeAllListeners('request');
  for (const kind of ['friends', 'quick'] as const) server.define(kind, pongRoomClass(venue, kind));
  await matchMaker.accept();
  // The transport waits for this to begin looking for dead sockets.
  http.emit('listening');
}
