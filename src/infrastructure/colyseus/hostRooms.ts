import type { IncomingMessage, RequestListener, Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Server, type ServerOptions } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LARGEST_REQUEST } from '../../application/online/protocol/wire.ts';
import { CODES } from './closeCodes.ts';
import { pongRoomClass, type Venue } from './PongRoom.ts';

const MATCHMAKING = /^\/matchmake\/(create\/friends|joinOrCreate\/quick|joinById\/[\w-]{1,64})$/;

/** For one address. A classroom may be behind it, and a player whose line is down tries once a second. */
const REQUESTS_A_MINUTE = 600;
const ROOMS_A_MINUTE = 60;

export interface Hosting {
  readonly redis?: string;
  /** Where clients can reach this very process, when there are several. */
  readonly publicAddress?: string;
  /** Take a client's address from the proxy in front. */
  readonly isBehindProxy?: boolean;
}

/** Puts rooms on a server that is listening already. Gives a function that lets their matches finish, and stops. */
export async function hostRooms(http: HttpServer, venue: Venue, hosting: Hosting): Promise<() => Promise<void>> {
  const [serveSite] = http.listeners('request') as RequestListener[];
  const shared = hosting.redis === undefined ? {} : await sharedThrough(hosting.redis, venue);
  const transport = new WebSocketTransport({ server: http, maxPayload: LARGEST_REQUEST + 2 });
  const logger = venue.log.child({ from: 'colyseus' }, { level: 'silent' });
  const server = new Server({
    ...shared,
    transport,
    logger,
    publicAddress: hosting.publicAddress,
    // The proxy in front spreads the load, and knows which processes are stopping.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    greet: false,
    gracefullyShutdown: false,
  });
  server.define('friends', pongRoomClass(venue, false));
  server.define('quick', pongRoomClass(venue, true));
  await matchMaker.accept();
  // The transport waits for this to begin looking for dead sockets.
  http.emit('listening');

  const [matchmake] = http.listeners('request') as RequestListener[];
  const guarded = guard(matchmake!, hosting);
  http
    .removeAllListeners('request')
    .on('request', (request, response) => (MATCHMAKING.test(request.url!) ? guarded : serveSite!)(request, response));

  return async () => {
    venue.isClosing = true;
    // Colyseus's own shutdown would lock the rooms, and a player who dropped could not come back to finish.
    for (const room of venue.rooms) room.close();
    while (venue.rooms.size > 0) await sleep(200);
    // With Redis gone there is nothing to tidy, and no answer to wait for.
    await Promise.race([server.gracefullyShutdown(false).catch(() => undefined), sleep(2000)]);
  };
}

/** Colyseus would read a request of any size, as often as it was sent. */
function guard(matchmake: RequestListener, { isBehindProxy }: Hosting): RequestListener {
  const requests = new RateLimiterMemory({ points: REQUESTS_A_MINUTE, duration: 60 });
  const newRooms = new RateLimiterMemory({ points: ROOMS_A_MINUTE, duration: 60 });
  const addressOf = ({ headers, socket }: IncomingMessage): string =>
    (isBehindProxy &&
      String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)!
        .trim()) ||
    socket.remoteAddress ||
    '';

  return (request, response) => {
    if (request.method === 'OPTIONS') return matchmake(request, response);
    if (request.method !== 'POST') return void response.writeHead(405, { Allow: 'POST' }).end();
    if (!(Number(request.headers['content-length']) <= LARGEST_REQUEST))
      return void response.writeHead(413, { Connection: 'close' }).end();

    (request.url!.includes('joinById') ? requests : newRooms).consume(addressOf(request)).then(
      () => matchmake(request, response),
      () => {
        const { controller } = matchMaker;
        const cors = { ...controller.DEFAULT_CORS_HEADERS, ...controller.getCorsHeaders(request) };
        // Colyseus's client reads an error's code only from a 200.
        response.writeHead(200, { ...cors, 'Content-Type': 'application/json' });
        response.end(JSON.stringify({ code: CODES.busy, error: 'too many requests from this address' }));
      },
    );
  };
}

async function sharedThrough(url: string, venue: Venue): Promise<Pick<ServerOptions, 'presence' | 'driver'>> {
  const { log } = venue;
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  const [presence, driver] = [new RedisPresence(url), new RedisDriver(url)];

  // Neither offers its connections, which would otherwise print every failure as a stack trace.
  const connections = [
    Reflect.get(presence, 'pub'),
    Reflect.get(presence, 'sub'),
    Reflect.get(driver, '_client'),
  ] as NodeJS.EventEmitter[];
  await new Promise((resolve, reject) => {
    connections[0]!.once('ready', resolve);
    for (const connection of connections)
      connection.on('error', ({ message }: Error) => reject(new Error(`Redis cannot be reached: ${message}`)));
  });
  connections[0]!.on('ready', () => (venue.isCutOff = false));
  connections[0]!.on('reconnecting', () => {
    if (!venue.isCutOff) log.warn('redis is unreachable');
    venue.isCutOff = true;
  });
  // Colyseus leaves its writes to Redis unwatched. One that fails must not end the matches that are being played.
  process.on('unhandledRejection', (err) => log.error({ err }, 'a background task failed'));
  return { presence, driver };
}
