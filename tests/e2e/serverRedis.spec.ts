import { expect } from '@playwright/test';
import { freePort, test } from './servers.ts';
import { aMatch, answerTo, aPlayer, aQuickPlayer, GONE, UNREACHABLE } from './socketClients.ts';

test.describe.configure({ timeout: 60_000 });

const twoProcesses = (serve, redis, more = '') =>
  Promise.all([1, 2].map(() => serve(`serve --redis ${redis.url} ${more}`)));

async function expectStatus(servers, status) {
  for (const { health } of servers) await expect.poll(health, { timeout: 15_000 }).toMatchObject({ status });
}

async function expectPaired(servers) {
  const [one, other] = await Promise.all(servers.map(aQuickPlayer));
  expect(one.code).toBe(other.code);
}

for (const [what, [fail, repair]] of Object.entries({
  'comes back empty': [(redis) => redis.kill(), (redis) => redis.start()],
  hangs: [({ child }) => child.kill('SIGSTOP'), ({ child }) => child.kill('SIGCONT')],
  'refuses our commands': [
    (redis) => redis.command('acl setuser default -publish'),
    (redis) => redis.command('acl setuser default +publish'),
  ],
})) {
  test(`when Redis ${what}, health says so, and every room can be joined afterwards`, async ({ serve, redis }) => {
    const [a, b] = await twoProcesses(serve, redis);
    const before = await aPlayer(a, 'create/friends');

    await fail(redis);
    await expectStatus([a, b], 'no redis');
    const during = await aPlayer(a, 'create/friends');
    expect((await answerTo(b, `joinById/${before.code}`)).code).toBe(UNREACHABLE);
    expect((await aPlayer(a, `joinById/${before.code}`)).room.you).toBe('right');
    await expectPaired([b, b]);
    const pairedAcross = expectPaired([a, b]);

    await repair(redis);
    await expectStatus([a, b], 'ok');
    for (const { code } of [before, during]) expect((await aPlayer(b, `joinById/${code}`)).code).toBe(code);
    await pairedAcross;
  });
}

test('a Redis that refuses writes stops nothing', async ({ serve, redis }) => {
  const servers = await twoProcesses(serve, redis);
  await redis.command('config set maxmemory 1');

  await expectPaired(servers);
  await expectStatus(servers, 'ok');
});

test('a school is all paired across two processes', async ({ serve, redis }) => {
  const servers = await twoProcesses(serve, redis);

  const students = await Promise.all(Array.from({ length: 122 }, (_, student) => aQuickPlayer(servers[student % 2])));

  expect(students.filter(({ room }) => room.you)).toHaveLength(122);
  expect(new Set(students.map(({ code }) => code)).size).toBe(61);
});

test("a stalled process's rooms are unreachable, a dead one's gone, and neither holds up others", async ({
  serve,
  redis,
}) => {
  const [a, b] = await twoProcesses(serve, redis);
  const { code } = await aPlayer(a, 'joinOrCreate/quick');

  a.child.kill('SIGSTOP');
  expect((await answerTo(b, `joinById/${code}`)).code).toBe(UNREACHABLE);
  await expectPaired([b, b]);

  await a.kill();
  await expect.poll(() => answerTo(b, `joinById/${code}`)).toMatchObject({ code: GONE });
  await expectPaired([b, b]);
});

test('a process that is full has its rooms made by another', async ({ serve, redis }) => {
  const [a, b] = await twoProcesses(serve, redis, '--max-rooms 2');

  for (let room = 0; room < 3; room++) await aPlayer(a, 'create/friends');

  expect([await a.health(), await b.health()]).toMatchObject([{ rooms: 2 }, { rooms: 1 }]);
});

test('a process that is stopping has its rooms made by another', async ({ serve, redis }) => {
  const [a, b] = await twoProcesses(serve, redis);
  await aMatch(a);
  a.child.kill('SIGTERM');
  await expectStatus([a], 'closing');

  await aPlayer(a, 'create/friends');

  expect(await b.health()).toMatchObject({ rooms: 1 });
});

test('sites that share one Redis under different database numbers share no rooms', async ({ serve, redis }) => {
  const [a, b] = await Promise.all([1, 2].map((database) => serve(`serve --redis ${redis.url}/${database}`)));

  const { code } = await aPlayer(a, 'create/friends');

  expect((await answerTo(b, `joinById/${code}`)).code).toBe(GONE);
});

test('it does not start without its Redis, and says why', async ({ run, redis }) => {
  await redis.command('config set requirepass secret');

  for (const [url, cause] of [
    [`redis://127.0.0.1:${await freePort()}`, 'ECONNREFUSED'],
    [redis.url, 'NOAUTH'],
  ]) {
    const server = run(process.execPath, ['dist/node/cli.js', 'serve', '--port', '0', '--redis', url]);
    expect(await server.exited).toEqual([1, null]);
    await expect.poll(() => server.output).toMatch(new RegExp(`^error: Redis cannot be reached: .*${cause}.*\n$`));
  }
});
