import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MAX_REQUEST_BYTES } from '../codecs/wireMessages.ts';
import { HostedRoom, type ServerContext } from './HostedRoom.ts';

/** Lets clients connect to rooms. `publicAddress` is where they can reach this process, when there are several. */
export async function hostRooms(
  http: HttpServer,
  context: ServerContext,
  publicAddress: string | undefined,
): Promise<void> {
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_REQUEST_BYTES + 2, verifyClient });
  const server = new Server({
    transport: transport.attachToServer(http),
    // Colyseus's messages quote room codes.
    logger: context.log.child({}, { level: 'silent' }),
    publicAddress,
    greet: false,
    // Colyseus's shutdown would lock the rooms, and a player who dropped could not come back to finish.
    gracefullyShutdown: false,
  });
  for (const kind of ['friends', 'quick'] as const) server.define(kind, HostedRoom);
  await matchMaker.accept();
}

/** Colyseus would answer every message from a socket that names no reservation, with no rate limit. */
function verifyClient({ req }: { req: IncomingMessage }): boolean {
  return Boolean(URL.parse(`ws://server${req.url}`)?.searchParams.get('sessionId'));
}
