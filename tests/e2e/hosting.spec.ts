import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { freePort, test as base } from './servers.ts';

/** Caddy makes its own certificate authority, and keeps to loopback and to the test's folder. */
const LOCAL_ONLY = `{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
}
`;

/** The commands and the Caddyfile under one heading of the guide. */
function readGuide(heading) {
  const sections = readFileSync('docs/hosting.md', 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(heading));
  const blocks = [...section.matchAll(/^```(\w*)\r?\n([^]*?)^```/gm)];
  const blockIn = (language) => blocks.find((block) => block[1] === language)[2];
  return { commands: blockIn('sh').trim().split(/\r?\n/), caddyfile: blockIn('') };
}

const test = base.extend({
  ignoreHTTPSErrors: true,

  /** A service worker ignores the option above. */
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...(launchOptions.args ?? []), '--ignore-certificate-errors'] }),
    { scope: 'worker' },
  ],

  /** Runs a section of the guide as it is written, on free ports. */
  followGuide: async ({ run, redis, request }, use, testInfo) => {
    await use(async (heading) => {
      const { commands, caddyfile } = readGuide(heading);
      const host = `localhost:${await freePort()}`;
      const ports = { 8080: await freePort(), 8081: await freePort(), 8082: await freePort() };
      const localise = (text) =>
        text
          .replace(/\b808\d\b/g, (port) => ports[port])
          .replaceAll('pong.example', host)
          .replaceAll('redis://localhost', redis.url);

      const env = { ...process.env, PORT: ports[8080] };
      const servers = commands.map((line) =>
        run(process.execPath, localise(line).replace('ddd-pong', 'dist/node/cli.js').split(' '), { env }),
      );
      for (const server of servers) await expect.poll(() => server.output, { timeout: 20_000 }).toContain('Play at');

      const [config, home] = [testInfo.outputPath('Caddyfile'), testInfo.outputPath('caddy')];
      writeFileSync(config, LOCAL_ONLY + localise(caddyfile).replace('{', '{\n\tbind 127.0.0.1'));
      run('caddy', ['run', '--config', config], {
        env: { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home },
      });
      const url = `https://${host}/`;
      const health = async (path = '') => (await request.get(`${url}${path}health`)).json();
      await expect(health).toPass({ timeout: 20_000 });
      return { url, servers, health };
    });
  },

  /** Opens a browser window that accepts Caddy's local certificate. */
  visit: ({ visit }, use) => use((url, options) => visit(url, { ignoreHTTPSErrors: true, ...options })),
});

test.describe.configure({ timeout: 180_000 });

async function aHost(visit, url) {
  const host = await visit(`${url}?room=new`);
  await host.page.waitForURL(/room=\w{20}$/);
  return host;
}

async function play(players) {
  for (const player of players) await player.button(/^Ready/).click();
  await players[0].until((view) => view.tick > 0 && view.status === 'Playing');
  await expectMovesSeen(players, 'KeyW', (view) => Math.min(view.left.y, view.right.y) < 100);
}

async function expectMovesSeen([mover, watcher], key, hasMoved) {
  await mover.page.keyboard.down(key);
  await watcher.until(hasMoved);
  await mover.page.keyboard.up(key);
}

async function playQuickMatch(visit, url) {
  const strangers = await Promise.all([1, 2].map(() => visit(`${url}?room=quick`)));
  for (const { page } of strangers) await page.waitForURL(/room=\w{20}$/);
  expect(strangers[0].page.url()).toBe(strangers[1].page.url());
  await play(strangers);
}

test('one process behind Caddy hosts a match over TLS', async ({ followGuide, visit }) => {
  const { url, health } = await followGuide('With online play');

  const host = await aHost(visit, url);
  await play([host, await visit(host.page.url())]);

  expect(await health()).toMatchObject({ status: 'ok', matches: 1 });
});

// With no downloads going on, it is a request with a body that first finds the process dead.
for (const [signal, downloaders] of [
  ['SIGKILL', 3],
  ['SIGKILL', 0],
  ['SIGTERM', 3],
]) {
  test(`no request fails when one of two processes gets ${signal}, amid ${downloaders} downloaders`, async ({
    followGuide,
    visit,
    request,
  }) => {
    const { url, servers, health } = await followGuide('Several processes');
    const host = await aHost(visit, url);
    const players = [host, await visit(host.page.url())];
    await play(players);
    const { version, rooms } = await health('a/');
    const other = servers[rooms === 0 ? 0 : 1];

    const failures = [];
    const keepAsking = async (ask) => {
      for (let count = 0; count < 60; count++) {
        const response = await ask();
        const text = await response.text();
        if (!response.ok() || text.includes('"error"')) failures.push(`${response.status()} ${text}`);
        await sleep(50);
      }
    };
    const downloads = Array.from({ length: downloaders }, () => keepAsking(() => request.get(url)));
    await sleep(300);
    other.child.kill(signal);
    // Caddy does not send a POST twice, so one that a process is killed in the middle of is lost.
    if (signal === 'SIGKILL') await other.exited;
    await keepAsking(() => request.post(`${url}matchmake/create/friends`, { data: { version } }));
    await Promise.all([...downloads, other.exited]);

    expect(failures).toEqual([]);
    await expectMovesSeen(players, 'KeyS', (view) => Math.max(view.left.y, view.right.y) > 440);
    for (const { page } of players) await page.close();
    await playQuickMatch(visit, url);
  });
}

test('a player who drops or reloads can rejoin while every process is stopping', async ({
  followGuide,
  visit,
  request,
}) => {
  const { url, servers } = await followGuide('Several processes');
  const host = await aHost(visit, url);
  const friend = await visit(host.page.url(), { serviceWorkers: 'allow' });
  await friend.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await friend.page.evaluate(() => {
    const send = Reflect.get(WebSocket.prototype, 'send');
    WebSocket.prototype.send = function (bytes) {
      send.call((window.socket = this), bytes);
    };
  });
  await play([host, friend]);
  for (const { child } of servers) child.kill('SIGTERM');
  await expect.poll(async () => (await request.get(url)).status(), { timeout: 20_000 }).toBe(503);

  await friend.page.evaluate(() => window.socket.close());
  await host.until((view) => view.paused);

  await friend.until((view, tick) => view.tick > tick + 120, (await host.view()).tick);
  await expectMovesSeen([friend, host], 'KeyS', (view) => view.right.y > 440);

  await friend.page.reload();
  await friend.until((view) => view.status === 'Playing' && !view.paused);
  await expectMovesSeen([friend, host], 'KeyW', (view) => view.right.y < 100);
});

test('a link to a room that cannot be reached without Redis says so, and can be tried again', async ({
  followGuide,
  visit,
  redis,
}) => {
  const { url, health } = await followGuide('Several processes');
  const host = await aHost(visit, url);
  const otherProcess = (await health('a/')).rooms === 0 ? 'a/' : 'b/';
  await redis.kill();

  const friend = await visit(url + otherProcess + new URL(host.page.url()).search);
  await expect(friend.page.getByText('cannot reach this room just now')).toBeVisible({ timeout: 30_000 });
  await redis.start();
  await friend.button('Try again').click();

  await play([host, friend]);
});

test('everything works again after Redis has been away for 30 s', async ({ followGuide, visit, redis, request }) => {
  const { url, health } = await followGuide('Several processes');
  const statuses = () => Promise.all(['a/', 'b/'].map(async (path) => (await health(path)).status));
  const host = await aHost(visit, url);
  const { version } = await health();

  await redis.kill();
  await expect.poll(statuses).toEqual(['no redis', 'no redis']);
  // People keep trying meanwhile, and then give up.
  for (let second = 0; second < 30; second++) {
    if (second < 20) await request.post(`${url}matchmake/joinOrCreate/quick`, { data: { version } });
    expect((await request.get(url)).status()).toBe(200);
    await sleep(1000);
  }
  await redis.start();
  await expect.poll(statuses).toEqual(['ok', 'ok']);

  const code = new URL(host.page.url()).searchParams.get('room');
  for (const path of ['a/', 'b/']) {
    const answer = await request.post(`${url}${path}matchmake/joinById/${code}`, { data: { version } });
    expect(await answer.json()).toMatchObject({ roomId: code });
  }
  const players = [host, await visit(host.page.url())];
  await play(players);
  for (const { page } of players) await page.close();
  await playQuickMatch(visit, url);
});
