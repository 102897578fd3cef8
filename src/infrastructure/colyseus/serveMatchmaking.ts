import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { matchMaker } from '@colyseus/core';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { MAX_REQUEST_BYTES } from '../codecs/wireMessages.ts';
import { clientAddress } from './clientAddress.ts';
import type { RoomKind } from './HostedRoom.ts';
import type { MatchmakingAnswer, Refusal } from './InProcessRooms.ts';
import type { Matchmaker } from './Matchmaker.ts';
import { CLOSE_CODES } from './protocolCodes.ts';

/** The three requests that the game makes. Colyseus's own routes limit neither their size nor their rate. */
export const MATCHMAKING_PATH = /^\/matchmake\/(?:create\/friends|joinOrCreate\/quick|joinById\/[\w-]{1,64})$/;

/** For one address, which may be a school of a thousand. A player who has lost the connection tries once a second. */
const MAX_OPENS_PER_MINUTE = 2000;
const MAX_JOINS_PER_MINUTE = 6000;

const TOO_MANY_REQUESTS: Refusal = { code: CLOSE_CODES.busy, error: 'too many requests from this address' };
const NOT_JSON: Refusal = { code: CLOSE_CODES.misbehaved, error: 'the request is not JSON' };

export function serveMatchmaking(
  matchmaker: Matchmaker,
  isBehindProxy: boolean,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const opens = new RateLimiterMemory({ points: MAX_OPENS_PER_MINUTE, duration: 60 });
  const joins = new RateLimiterMemory({ points: MAX_JOINS_PER_MINUTE, duration: 60 });

  async function answer(request: IncomingMessage): Promise<MatchmakingAnswer> {
    const [, , method, target] = request.url!.split('/');
    const isJoin = method === 'joinById';
    const address = clientAddress(request, isBehindProxy);
    // A body that is cut short fails here too.
    const body = (await json(request).catch(() => undefined)) as { version?: unknown } | null | undefined;
    if (!(await (isJoin ? joins : opens).consume(address).catch(() => false))) return TOO_MANY_REQUESTS;
    if (body === undefined) return NOT_JSON;
    return isJoin
      ? matchmaker.join(target!, body?.version)
      : matchmaker.open(target as RoomKind, body?.version, address);
  }

  return async (request, response) => {
    const { origin = '*' } = request.headers;
    const cors = { ...matchMaker.controller.DEFAULT_CORS_HEADERS, 'Access-Control-Allow-Origin': origin };
    if (request.method === 'OPTIONS') return void response.writeHead(204, cors).end();
    if (request.method !== 'POST') return void response.writeHead(405, { Allow: 'POST' }).end();
    if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES))
      return void response.writeHead(413, { Connection: 'close' }).end();

    const body = JSON.stringify(await answer(request));
    // The game reads a refusal's code only from a 200.
    response.writeHead(200, { ...cors, 'Content-Type': 'application/json' }).end(body);
  };
}
