import { once } from 'node:events';
import { expect } from '@playwright/test';
import WebSocket from 'ws';

/** The first bytes of Colyseus's frames. */
const [JOINED, GAME_MESSAGE] = [Buffer.of(10), Buffer.of(17, 0)];

/** The codes of matchmaking's refusals. */
export const [BUSY, UNREACHABLE, GONE] = [4103, 4107, 4212];

const MOVED = 4108;

/** Makes a matchmaking request, as the game does. `from` is the address that a proxy would add. */
export async function ask(server, route, { from, body } = {}) {
  server.version ??= (await server.health()).version;
  return fetch(`${server.url}matchmake/${route}`, {
    method: 'POST',
    headers: from ? { 'X-Forwarded-For': from } : {},
    body: body ?? JSON.stringify({ version: server.version }),
  });
}

export const answerTo = async (...request) => (await ask(...request)).json();

/** A player with no browser, in the room that a reservation is for. */
export async function enter(server, { processId, roomId, sessionId, publicAddress, error }, name = '') {
  expect(error).toBeUndefined();
  const address = publicAddress ?? new URL(server.url).host;
  const socket = new WebSocket(`ws://${address}/${processId}/${roomId}?sessionId=${sessionId}`);
  const send = (message) => socket.send(Buffer.concat([GAME_MESSAGE, Buffer.from(JSON.stringify(message))]));
  const player = { socket, send, code: roomId, room: undefined };
  await once(socket, 'message');

  await new Promise((resolve, reject) => {
    socket.on('close', (code) => reject(new Error(`closed with ${code}`, { cause: code })));
    socket.on('message', (frame) => {
      const text = frame.subarray(GAME_MESSAGE.length).toString();
      if (text.startsWith('{"type":"room"')) resolve((player.room = JSON.parse(text)));
    });
    socket.send(JOINED);
    send({ type: 'hello', name });
    // A client that stops pinging is away.
    const pinging = setInterval(() => send({ type: 'ping', sentAt: 0 }), 500).unref();
    socket.on('close', () => clearInterval(pinging));
  });
  return player;
}

export const aPlayer = async (server, route, { name, from } = {}) =>
  enter(server, await answerTo(server, route, { from }), name);

/** Resolves once it has a rival. Like the game, it asks again when the server moves it to another room. */
export async function aQuickPlayer(server) {
  try {
    const player = await aPlayer(server, 'joinOrCreate/quick');
    return await new Promise((resolve, reject) => {
      const check = () => player.room.seats.left && player.room.seats.right && resolve(player);
      player.socket.on('message', check).on('close', (code) => reject(new Error('closed', { cause: code })));
      check();
    });
  } catch (error) {
    if (error.cause === MOVED) return aQuickPlayer(server);
    throw error;
  }
}

/** Two players in a match that has begun. The second may come by way of another process. */
export async function aMatch(server, otherServer = server) {
  const host = await aPlayer(server, 'create/friends', { name: 'Ada', from: '192.0.2.1' });
  const friend = await aPlayer(otherServer, `joinById/${host.code}`, { name: 'Grace', from: '192.0.2.2' });
  for (const player of [host, friend]) player.send({ type: 'ready' });
  await expect.poll(() => host.room.isPlaying).toBe(true);
  return [host, friend];
}
