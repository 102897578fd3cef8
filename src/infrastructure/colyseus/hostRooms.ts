import type { Server as HttpServer } from 'node:http';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MAX_REQUEST_BYTES } from '../codecs/wireMessages.ts';
import { HostedRoom, type ServerContext } from './HostedRoom.ts';

/**
 * Lets clients connect to rooms on a server that is listening already, and has no request handler yet.
 * `publicAddress` is where they can reach this particular process, when there are several.
 */
export async function hostRooms(
  http: HttpServer,
  context: ServerContext,
  publicAddress: string | undefined,
): Promise<void> {
  const server = new Server({
    transport: new WebSocketTransport({ server: http, maxPayload: MAX_REQUEST_BYTES + 2 }),
    // Colyseus's messages quote room codes.
    logger: context.log.child({}, { level: 'silent' }),
    publicAddress,
    greet: false,
    // Colyseus's shutdown would lock the rooms, and a player who dropped could not come back to finish.
    gracefullyShutdown: false,
  });
  // Colyseus's matchmaking limits neither the size nor the rate of requests.
  http.removeAllListeners('request');
  for (const kind of ['friends', 'quick'] as const) server.define(kind, HostedRoom);
  await matchMaker.accept();
  // The transport waits for this to begin looking for dead sockets.
  http.emit('listening');
}
