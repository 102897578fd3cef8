import { once } from 'node:events';
import { expect } from '@playwright/test';
import { test } from './servers.ts';
import { aMatch, answerTo, aPlayer } from './socketClients.ts';

test.describe.configure({ timeout: 60_000 });

const logOf = ({ output }) => output.match(/^\{.*\}$/gm)?.map((line) => JSON.parse(line)) ?? [];
const messagesOf = (server) => logOf(server).map(({ msg }) => msg);

/** Each client that the server drops is a line in its log. */
async function logLines(server, count) {
  const { code } = await aPlayer(server, 'create/friends');
  for (let line = 0; line < count; line++) {
    const { socket } = await aPlayer(server, `joinById/${code}`);
    socket.send('not the game');
    await once(socket, 'close');
  }
}

test('the log holds no name, room code, token or address, whatever goes wrong', async ({ serve, redis }) => {
  const servers = await Promise.all([1, 2].map(() => serve(`serve --behind-proxy --redis ${redis.url}`)));
  const [host, friend] = await aMatch(...servers);
  const secrets = ['Ada', 'Grace', host.code, host.room.token, friend.room.token, '192.0.2.', '127.0.0.1'];

  await redis.command('config set maxmemory 1');
  friend.send({ type: 'leave' });
  await expect.poll(() => messagesOf(servers[0])).toContain('match ended');
  await redis.command('acl setuser default -publish');
  await answerTo(servers[1], `joinById/${host.code}`);
  host.socket.send('Ada');
  await answerTo(servers[0], 'create/friends', { body: '{"Ada' });
  await redis.kill();
  for (const { child } of servers) child.kill('SIGTERM');

  for (const server of servers) {
    await expect.poll(() => messagesOf(server), { timeout: 20_000 }).toContain('stopped');
    const afterAddress = server.output.replace(/^Play at .*\n/, '');
    expect(secrets.filter((secret) => afterAddress.includes(secret))).toEqual([]);
  }
});

test('an error is logged by its type and place, and not by what it quotes', async ({ serve }) => {
  const faults = `
    const fault = () => Object.assign(new TypeError('Ada\\n    at 192.0.2.1'), { code: 'EPIPE', args: ['Ada'] });
    process.on('SIGUSR2', () => void Promise.reject(fault()));
    process.on('SIGHUP', () => { throw fault(); });`;
  const env = { ...process.env, NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(faults)}` };
  const server = await serve('serve', { env });
  await expect.poll(() => server.output).toContain('Play at');

  server.child.kill('SIGUSR2');
  await expect.poll(() => logOf(server)).toMatchObject([{ err: { type: 'TypeError', code: 'EPIPE' } }]);
  expect((await server.health()).status).toBe('ok');
  server.child.kill('SIGHUP');

  expect(await server.exited).toEqual([1, null]);
  await expect.poll(() => messagesOf(server)).toEqual(['a background task failed', 'the server failed']);
  expect(logOf(server)[0].err.frames[0]).toMatch(/^fault /);
  expect(server.output).not.toMatch(/Ada|192\.0\.2\.1/);
});

for (const [what, [line, arrange]] of Object.entries({
  // The pipe is full before the server starts. The reader holds it open and reads nothing.
  'is not being read': ['mkfifo "$PIPE"; exec 3<>"$PIPE"; timeout 0.5 cat /dev/zero >&3; serve >&3'],
  'has been closed by its reader': ['serve', ({ child }) => child.stdout.destroy()],
  'was never open': ['serve >&-'],
  'is a full disk': ['serve >/dev/full'],
})) {
  test(`it serves, and stops at a signal, when its standard output ${what}`, async ({ serve }, testInfo) => {
    const server = await serve(line, { env: { ...process.env, PIPE: testInfo.outputPath('pipe') } });
    arrange?.(server);

    await logLines(server, 20);
    server.child.kill('SIGTERM');

    expect(await server.exited).toEqual([0, null]);
  });
}

test('a second signal stops it in the middle of a match', async ({ serve }) => {
  const server = await serve();
  await aMatch(server);

  server.child.kill('SIGINT');
  await expect.poll(server.health).toMatchObject({ status: 'closing', matches: 1 });
  const signalling = setInterval(() => server.child.kill('SIGINT'), 300);

  expect(await server.exited.finally(() => clearInterval(signalling))).toEqual([0, null]);
  expect(messagesOf(server)).not.toContain('match ended');
});
