import { once } from 'node:events';
import { expect } from '@playwright/test';
import WebSocket from 'ws';
import { test } from './servers.ts';

async function ask(server, route, body, headers) {
  const { version } = await server.health();
  return fetch(`${server.url}matchmake/${route}`, {
    method: 'POST',
    headers,
    body: body ?? JSON.stringify({ version }),
  });
}

async function aSocket(server, route) {
  const { room, sessionId } = await (await ask(server, route)).json();
  const socket = new WebSocket(
    `${server.url.replace('http', 'ws')}${room.processId}/${room.roomId}?sessionId=${sessionId}`,
  );
  await once(socket, 'message');
  socket.send(Buffer.of(10));
  const say = (message) => socket.send(Buffer.concat([Buffer.of(17, 0), Buffer.from(JSON.stringify(message))]));
  say({ type: 'hello', name: '' });
  await once(socket, 'message');
  return { socket, say, code: room.roomId };
}

test('a bad client is dropped, and its room and the server go on', async ({ world }) => {
  const server = await world.serve();
  const host = await aSocket(server, 'create/friends');
  const badFrames = [
    Buffer.alloc(0),
    Buffer.alloc(100_000),
    Buffer.of(17, 0, 255, 254),
    // To Colyseus, a message whose name is four gigabytes long.
    Buffer.of(13, 0xdb, 255, 255, 255, 255),
    'text',
  ];

  for (const frame of badFrames) {
    const { socket } = await aSocket(server, `joinById/${host.code}`);
    socket.send(frame);
    expect([1009, 4106]).toContain((await once(socket, 'close'))[0]);
  }

  for (let reservation = 0; reservation < 150; reservation++) await ask(server, `joinById/${host.code}`);
  (await aSocket(server, `joinById/${host.code}`)).socket.close();
  expect((await fetch(server.url, { headers: { Range: 'bytes=10-5' } })).status).toBe(200);

  const heard = [];
  host.socket.on('message', (frame) => heard.push(new TextDecoder().decode(frame)));
  host.say({ type: 'ping', sentAt: 7 });
  await expect.poll(() => heard.join()).toContain('"sentAt":7');
  host.socket.close();
});

test('matchmaking refuses what is too large, too often or too many, and lists nothing', async ({ world }) => {
  const server = await world.serve('--max-rooms', '2');
  const errorOf = async (...request) => (await (await ask(server, ...request)).json()).error;

  expect((await ask(server, 'create/friends', 'x'.repeat(10_000))).status).toBe(413);
  expect(await errorOf('create/friends', '{')).toContain('JSON');
  expect([await errorOf('create/friends'), await errorOf('create/friends'), await errorOf('create/friends')]).toEqual([
    undefined,
    undefined,
    'the server is full',
  ]);
  for (const route of ['', 'friends', 'join/friends', 'joinOrCreate/friends']) {
    expect([(await ask(server, route)).status, (await fetch(`${server.url}matchmake/${route}`)).status]).toEqual([
      404, 404,
    ]);
  }

  for (let request = 0; request < 60; request++) await errorOf('create/friends');
  expect(await errorOf('create/friends')).toContain('too many requests');
});

test("it believes the proxy's own entry in X-Forwarded-For, and only if it is told of a proxy", async ({ world }) => {
  const isLimited = async (server, forwardedFor) => {
    const answer = await ask(server, 'create/friends', undefined, { 'X-Forwarded-For': forwardedFor });
    return (await answer.text()).includes('too many requests');
  };
  const [proxied, bare] = [await world.serve('--behind-proxy'), await world.serve()];
  for (const server of [proxied, bare]) for (let room = 0; room < 60; room++) await isLimited(server, '192.0.2.1');

  expect(await isLimited(proxied, '192.0.2.2, 192.0.2.1')).toBe(true);
  expect(await isLimited(proxied, '192.0.2.2')).toBe(false);
  expect(await isLimited(bare, '192.0.2.2')).toBe(true);
});

test('it sends players to its public address, which its policy allows', async ({ world }) => {
  const server = await world.serve('--public-address', 'pong.example/a');

  const { room } = await (await ask(server, 'create/friends')).json();

  expect(room.publicAddress).toBe('pong.example/a');
  expect((await fetch(server.url)).headers.get('content-security-policy')).toContain('wss://pong.example:*');
});

test('it listens on loopback, under a strict content security policy', async ({ world }) => {
  const { url, output } = await world.serve();

  expect(output).toMatch(/^Play at http:\/\/localhost:\d+\/\n$/);
  const policy = (await fetch(url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|\*/);
});
