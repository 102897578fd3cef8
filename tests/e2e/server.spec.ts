import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { test } from './servers.ts';
import { answerTo, aPlayer, aQuickPlayer, ask, BUSY, enter } from './socketClients.ts';

/** Asks for rooms from one address until it is refused, and gives the number that it got. */
async function roomsGivenTo(server, from) {
  let rooms = 0;
  while ((await answerTo(server, 'create/friends', { from })).code !== BUSY) rooms++;
  return rooms;
}

test('a bad client is dropped, and its room and the server go on', async ({ serve }) => {
  const server = await serve();
  const host = await aPlayer(server, 'create/friends');
  const badFrames = [
    Buffer.alloc(0),
    Buffer.alloc(100_000),
    Buffer.of(17, 0, 255, 254),
    // To Colyseus, a message whose name is four gigabytes long.
    Buffer.of(13, 0xdb, 255, 255, 255, 255),
    'text',
  ];

  for (const frame of badFrames) {
    const { socket } = await aPlayer(server, `joinById/${host.code}`);
    socket.send(frame);
    expect([1009, 4106]).toContain((await once(socket, 'close'))[0]);
  }

  for (let reservation = 0; reservation < 150; reservation++) await ask(server, `joinById/${host.code}`);
  (await aPlayer(server, `joinById/${host.code}`)).socket.close();
  expect((await fetch(server.url, { headers: { Range: 'bytes=10-5' } })).status).toBe(200);

  const received = [];
  host.socket.on('message', (frame) => received.push(new TextDecoder().decode(frame)));
  host.send({ type: 'ping', sentAt: 7 });
  await expect.poll(() => received.join()).toContain('"sentAt":7');
  host.socket.close();
});

test('matchmaking refuses what is too large, too often or too many, and lists nothing', async ({ serve }) => {
  test.setTimeout(60_000);
  const server = await serve('serve --max-rooms 2');
  const errorOf = async (...request) => (await answerTo(server, ...request)).error;

  expect((await ask(server, 'create/friends', { body: 'x'.repeat(10_000) })).status).toBe(413);
  expect(await errorOf('create/friends', { body: '{' })).toContain('JSON');
  for (const body of ['null', '7', '{"version":{}}'])
    expect(await errorOf('create/friends', { body })).toContain('different versions');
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

  for (let request = 0; request < 2000; request++) await errorOf('create/friends');
  expect(await errorOf('create/friends')).toContain('too many requests');
  expect(await errorOf('joinById/nowhere')).toContain('no such room');
});

test('a school behind one address is all paired at once', async ({ serve }) => {
  test.setTimeout(60_000);
  const server = await serve();

  const students = await Promise.all(Array.from({ length: 300 }, () => aQuickPlayer(server)));

  expect(students.filter(({ room }) => room.you)).toHaveLength(300);
  expect(new Set(students.map(({ code }) => code)).size).toBe(150);
});

test('one address gets half of the rooms, and the next half of the rest', async ({ serve }) => {
  const server = await serve('serve --behind-proxy --max-rooms 40');

  expect(await roomsGivenTo(server, '192.0.2.1')).toBe(20);
  expect((await answerTo(server, 'joinOrCreate/quick', { from: '192.0.2.1' })).error).toContain('too many rooms');
  expect(await roomsGivenTo(server, '192.0.2.2')).toBe(10);
  await expect.poll(() => roomsGivenTo(server, '192.0.2.1'), { timeout: 25_000 }).toBeGreaterThan(0);
});

test('an address is the same however it is written, and an IPv6 network is one address', async ({ serve }) => {
  const server = await serve('serve --behind-proxy --max-rooms 16');
  for (const from of ['192.0.2.1', '2001:db8::1']) await roomsGivenTo(server, from);

  for (const from of ['192.0.2.1:5000', '::ffff:192.0.2.1', '2001:DB8:0:0:ab::2', '[2001:db8::3]:5000'])
    expect([from, await roomsGivenTo(server, from)]).toEqual([from, 0]);
  expect(await roomsGivenTo(server, '2001:db8:0:1::1')).toBe(3);
});

test("it trusts the proxy's own entry in X-Forwarded-For, and only if it is told of a proxy", async ({ serve }) => {
  const proxied = await serve('serve --max-rooms 12 --behind-proxy');
  const bare = await serve('serve --max-rooms 12');
  for (const server of [proxied, bare]) await roomsGivenTo(server, '192.0.2.1');

  expect(await roomsGivenTo(proxied, '192.0.2.2, 192.0.2.1')).toBe(0);
  expect(await roomsGivenTo(proxied, '192.0.2.2')).toBe(3);
  expect(await roomsGivenTo(bare, '192.0.2.2')).toBe(0);
});

test('an empty room waits for whoever has a reservation', async ({ serve }) => {
  test.setTimeout(60_000);
  const server = await serve();
  const { roomId } = await answerTo(server, 'create/friends');
  await answerTo(server, 'create/friends');

  // The second room has no more reservations, so it shows how long an empty room is kept without them.
  let reservation;
  do {
    reservation = await answerTo(server, `joinById/${roomId}`);
    await sleep(500);
  } while ((await server.health()).rooms > 1);

  expect((await enter(server, reservation)).room.you).toBe('left');
});

test('it sends players to its public address, which its policy allows', async ({ serve }) => {
  const server = await serve('serve --public-address pong.example/a');

  const { publicAddress } = await (await ask(server, 'create/friends')).json();

  expect(publicAddress).toBe('pong.example/a');
  expect((await fetch(server.url)).headers.get('content-security-policy')).toContain('wss://pong.example:*');
});

test('it listens on loopback, under a strict content security policy', async ({ serve }) => {
  const { url, output } = await serve();

  expect(output).toMatch(/^Play at http:\/\/localhost:\d+\/\n$/);
  const policy = (await fetch(url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|\*/);
});
