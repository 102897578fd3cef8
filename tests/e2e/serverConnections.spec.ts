import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { expect } from '@playwright/test';
import { test } from './servers.ts';
import { aPlayer } from './socketClients.ts';

/** So few that any leak, of files or of sockets, soon stops it from serving. */
const WITH_FEW_FILES = 'ulimit -n 256; serve';

const courtScript = () => `assets/${readdirSync('dist/web/assets').find((name) => /^court-.*\.js$/.test(name))}`;
const get = (path, header = 'Accept: */*') => `GET ${path} HTTP/1.1\r\nHost: pong\r\n${header}\r\n\r\n`;
const UNFINISHED_POST = 'POST /matchmake/create/friends HTTP/1.1\r\nHost: pong\r\nContent-Length: 99\r\n\r\n{"ver';
const UPGRADE = 'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13';
const upgrade = (path) => get(path, `${UPGRADE}\r\nSec-WebSocket-Key: ${btoa('sixteen  letters')}`);

/** Sends the text and reads nothing. */
async function send({ port }, text) {
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  await new Promise((resolve) => socket.write(text, resolve));
  return socket;
}

async function expectServing(server) {
  // Nothing has asked for the icon yet, so the server has to open it.
  for (const file of [courtScript(), 'icon.svg'])
    expect(await (await fetch(server.url + file)).text()).toBe(readFileSync(`dist/web/${file}`, 'utf8'));
  expect((await aPlayer(server, 'create/friends')).room.you).toBe('left');
  expect(server.output).toMatch(/^Play at \S+\n$/);
}

for (const [what, request] of Object.entries({
  downloads: () => get(`/${courtScript()}`),
  'compressed downloads': () => get(`/${courtScript()}`, 'Accept-Encoding: gzip, br'),
  'pipelined downloads': () => get(`/${courtScript()}`, 'Accept-Encoding: gzip').repeat(10),
  'matchmaking requests': () => UNFINISHED_POST,
  'WebSocket handshakes': () => upgrade('/no/room?sessionId=none'),
})) {
  test(`a thousand cancelled ${what} leave nothing open`, async ({ serve }) => {
    const [server, text] = [await serve(WITH_FEW_FILES), request()];

    for (let count = 1; count <= 1000; count++) {
      const socket = await send(server, text);
      if (count % 2 === 0) socket.destroy();
      else socket.resetAndDestroy();
      if (count % 50 === 0) await server.health();
    }

    await expectServing(server);
  });
}

test('a download that is not being read holds no file open', async ({ serve }) => {
  const server = await serve(WITH_FEW_FILES);

  const readers = [];
  for (let count = 0; count < 150; count++) readers.push(await send(server, get(`/${courtScript()}`).repeat(30)));

  await expectServing(server);
  for (const reader of readers) reader.destroy();
});

test('a connection that never finishes its request is closed', async ({ serve }) => {
  const server = await serve();
  const starts = [
    '',
    'GET / HT',
    'GET / HTTP/1.1\r\nHost: pong\r\n',
    UNFINISHED_POST,
    upgrade('/no/room'),
    upgrade('/no/room?sessionId=none'),
  ];

  const sockets = await Promise.all(starts.map((text) => send(server, text)));
  const trickle = setInterval(() => sockets[2].write('X-More: soon\r\n'), 1000);
  for (const socket of sockets) socket.resume();

  await expect.poll(() => sockets.filter(({ closed }) => !closed).length, { timeout: 25_000 }).toBe(0);
  clearInterval(trickle);
  await expectServing(server);
});

test('an odd address gets a refusal, and no file from outside the site', async ({ serve }) => {
  const server = await serve();
  const outside = ['/../node/cli.js', '/%2e%2e/node/cli.js', '/assets/..%5c..%5cnode%5ccli.js', '/..%2fnode%2fcli.js'];
  const broken = ['/%', '/%E0%A4%A', '/%00', '/index.html%00', '//[', '*', '/assets', '/assets/', '/index.html/x'];

  for (const path of [...outside, ...broken, `/${'a'.repeat(5000)}`, '/matchmake', '/matchmake/joinById/%']) {
    const socket = await send(server, get(path));
    expect(`${path} ${(await once(socket, 'data'))[0]}`).toContain(`${path} HTTP/1.1 404`);
    socket.destroy();
  }
  for (const path of ['//[', '/%', '/a/__proto__?sessionId=__proto__', '/a/constructor?sessionId=none']) {
    const socket = await send(server, upgrade(path));
    await once(socket, 'data');
    socket.destroy();
  }

  await expectServing(server);
});

test('a WebSocket that names no reservation is refused', async ({ serve }) => {
  const server = await serve();

  for (const path of ['/', '/?sessionId=', '/a/room']) {
    const socket = await send(server, upgrade(path));
    expect(`${path} ${(await once(socket, 'data'))[0]}`).toContain(`${path} HTTP/1.1 401`);
    socket.destroy();
  }
});

test('a file comes in the encoding that was asked for, and not again if it is unchanged', async ({ serve }) => {
  const { url } = await serve();
  const encodingFor = async (accepted) =>
    (await fetch(url, { headers: { 'Accept-Encoding': accepted } })).headers.get('content-encoding');

  expect(await Promise.all(['gzip, br', 'gzip, br;q=0', 'identity'].map(encodingFor))).toEqual(['br', 'gzip', null]);
  const { headers } = await fetch(url, { method: 'HEAD' });
  expect(headers.get('content-type')).toBe('text/html; charset=utf-8');
  expect((await fetch(url, { headers: { 'If-None-Match': headers.get('etag') } })).status).toBe(304);
  expect((await fetch(url, { method: 'DELETE' })).status).toBe(405);
});
