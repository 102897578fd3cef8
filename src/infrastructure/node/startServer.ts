import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { pino } from 'pino';
import { arenaFrom } from '../../application/arenas/arenaFrom.ts';
import { ARENA_NAMES } from '../../application/arenas/arenaNames.ts';
import type { RunningServer, ServerOptions } from '../../application/headless/Computer.ts';
import { hostRooms } from '../colyseus/hostRooms.ts';
import type { Venue } from '../colyseus/PongRoom.ts';
import { serveSite } from './serveSite.ts';

/** The site, its rooms and a health check, on one port. */
export async function startServer(folder: string, version: string, options: ServerOptions): Promise<RunningServer> {
  const { port, host, redis, mostRooms, isBehindProxy } = options;
  const http = createServer();
  await once(http.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`port ${port} is in use: choose another with --port or PORT`) : error;
  });

  const addresses = namesOf(host).map((name) => `${name}:${(http.address() as AddressInfo).port}`);
  const publicAddress = options.publicAddress ?? (redis === undefined ? undefined : addresses.at(-1));
  // A room may be in another process, which is on another port or path of the same host.
  const hostname = publicAddress && new URL(`http://${publicAddress}`).hostname;
  const site = serveSite(folder, hostname ? [`ws://${hostname}:*`, `wss://${hostname}:*`] : []);

  const arenas = new Map(ARENA_NAMES.map((name) => [name, arenaFrom(name)]));
  const log = pino({ base: { pid: process.pid } });
  const venue: Venue = {
    version,
    mostRooms,
    rooms: new Set(),
    arenaNamed: (name) => arenas.get(name),
    log,
    isClosing: false,
  };

  http.on('request', (request, response) => {
    if (request.url?.split('?')[0] !== '/health') return site(request, response);
    const matches = [...venue.rooms].filter(({ isPlaying }) => isPlaying).length;
    response.writeHead(venue.isClosing ? 503 : 200, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      'Access-Control-Allow-Origin': '*',
    });
    response.end(
      JSON.stringify({
        game: 'ddd-pong',
        status: venue.isClosing ? 'closing' : venue.isCutOff ? 'no redis' : 'ok',
        version,
        rooms: venue.rooms.size,
        matches,
      }),
    );
  });
  const finishMatches = await hostRooms(http, venue, { redis, publicAddress, isBehindProxy });

  return {
    addresses: addresses.map((address) => `http://${address}/`),
    async stop() {
      log.info({ rooms: venue.rooms.size }, 'stopping once the matches have finished; signal again to stop now');
      await finishMatches();
      log.info('stopped');
    },
  };
}

/** This machine's own name for itself, and then any that other devices can use. */
function namesOf(host: string): string[] {
  if (host === '127.0.0.1') return ['localhost'];
  if (host !== '0.0.0.0' && host !== '::') return [isIPv6(host) ? `[${host}]` : host];
  const cards = Object.values(networkInterfaces()).flat();
  return [
    'localhost',
    ...cards.flatMap((card) => (card && !card.internal && card.family === 'IPv4' ? card.address : [])),
  ];
}
