import jsQR from 'jsqr';
import UPNG from 'upng-js';
import { expectNoViolations } from './axe.ts';
import { test } from './engines.ts';
import { aPair, expect, finalScoreOn, scoreOf, start } from './roomPages.ts';

test.describe.configure({ timeout: 150_000 });

test('two browsers and a spectator play through a slow network, with a reload in the middle', async ({
  serve,
  slowNetwork,
  visit,
}) => {
  const { url } = await slowNetwork((await serve()).url, 100);
  const [host, friend] = await aPair(visit, url, ['Basic', '5']);
  await friend.page.getByRole('textbox', { name: 'Your name' }).fill('<i>Ada</i>');
  await expect(host.page.getByText('<i>Ada</i>').last()).toBeVisible();
  await expect(host.page.getByText(/Ping 1\d\d ms/)).toBeVisible();
  await expectNoViolations(host.page);
  const spectator = await visit(host.page.url());
  await expect(spectator.heading('Watching')).toBeVisible();

  await host.button('Ready').focus();
  await host.page.keyboard.press('Space');
  await expect(friend.page.locator('.seats .left')).toContainText('Ready');
  expect((await host.view()).status).toBe('Start');
  await friend.button('Ready').focus();
  await friend.page.keyboard.press('Space');
  await friend.until((view) => view.tick > 0);

  await friend.page.keyboard.down('ArrowUp');
  await host.until((view) => view.right.y === 50);
  await spectator.until((view) => view.right.y === 50 && view.left.score + view.right.score > 0);

  const link = friend.page.url();
  await friend.page.goto('about:blank');
  await expect(host.page.getByText(/<i>Ada<\/i> is away, and forfeits in \d+ s/)).toBeVisible();
  await host.until((view) => view.paused);
  await Promise.all([expectNoViolations(host.page), spectator.page.reload()]);
  const score = scoreOf(await host.view());
  await friend.page.goto(link);
  await friend.until((view) => view.status === 'Playing');
  expect(scoreOf(await friend.view())).toEqual(score);
  await friend.page.keyboard.down('KeyS');
  await spectator.until((view) => view.right.y === 550);

  const results = [];
  for (const visitor of [host, friend, spectator]) results.push(await finalScoreOn(visitor));
  expect(new Set(results)).toEqual(new Set([expect.stringMatching(/^5 – \d$|^\d – 5$/)]));
  await expectNoViolations(friend.page);

  await spectator.button('Watch replay').click();
  await spectator.page.getByRole('slider').press('End');
  expect(scoreOf(await spectator.view()).join(' – ')).toBe(results[0]);
  await start([host, friend]);
  await spectator.until((view) => view.status === 'Playing' && view.tick < 600);

  for (const name of ['Leave the match', /^Leave$/]) await friend.button(name).click();
  await expect(host.heading('You win by forfeit')).toBeVisible();
  await friend.button('Replays').click();
  await expect(friend.page.locator('.entry').last()).toContainText(results[0]);
  await expect(friend.page.locator('.entry').first()).toContainText('<i>Ada</i> forfeited');
});

test('the QR code on the screen is the room’s link', async ({ serve, visit }) => {
  const { url } = await serve();
  const { page } = await visit(`${url}?room=new`);
  await page.waitForURL(/room=\w{20}$/);

  const frame = UPNG.decode(await page.screenshot({ animations: 'disabled' }));
  const code = jsQR(new Uint8ClampedArray(UPNG.toRGBA8(frame)[0]), frame.width, frame.height);

  expect(code?.data).toBe(page.url());
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(page.url());
});

test('Firefox with all cookies blocked plays online', async ({ serve, visit, openTab }) => {
  const { url } = await serve();
  const host = await visit(`${url}?room=new`);
  await host.page.waitForURL(/room=\w{20}$/);
  const tab = await openTab('Firefox', { 'network.cookie.cookieBehavior': 2 });
  await tab.goto(host.page.url());
  await expect(tab.run(() => localStorage.length)).rejects.toThrow(/insecure/);

  await tab.press('Ready');
  await host.button('Ready').click();
  await tab.until(() => window.pong.view()?.tick > 0);
  await tab.key('w', true);

  await host.until((view) => view.right.y === view.right.height / 2);
  expect(await tab.run(() => document.querySelector('#crash').open)).toBe(false);
});

test('quick match pairs strangers, and never with a private room or a third', async ({ serve, visit }) => {
  const { url, health } = await serve();
  await (await visit(`${url}?room=new`)).page.waitForURL(/room=\w{20}$/);
  const strangers = [];
  for (const count of [1, 2, 3]) {
    const stranger = await visit(url, { hasTouch: true, viewport: { width: 360, height: 640 } });
    for (const name of ['Online', 'Quick match']) await stranger.button(name).tap();
    await expect(stranger.page.getByText(count === 2 ? /^Player 1$/ : 'Looking for someone…').last()).toBeVisible();
    strangers.push(stranger);
  }

  await start(strangers.slice(0, 2));

  expect(await health()).toMatchObject({ status: 'ok', rooms: 3, matches: 1 });
  expect(strangers[0].page.url()).toBe(strangers[1].page.url());

  for (const name of ['Leave the match', /^Leave$/]) await strangers[1].button(name).click();
  await expect(strangers[0].page.getByText('Your rival has left')).toBeVisible();
  await expect(strangers[0].button(/Rematch|Ready/)).toBeHidden();
  await strangers[0].button('Find another rival').click();
  await start([strangers[0], strangers[2]]);
});

test('two who are left waiting in different quick rooms are brought together', async ({ serve, visit }) => {
  const { url, health } = await serve();
  const first = await visit(`${url}?room=quick`);
  await expect(first.button('Ready')).toBeVisible();
  // A tab that was closed as it joined.
  await fetch(`${url}matchmake/joinOrCreate/quick`, {
    method: 'POST',
    body: JSON.stringify({ version: (await health()).version }),
  });
  const second = await visit(`${url}?room=quick`);
  for (const { page } of [first, second]) await page.waitForURL(/room=\w{20}$/);

  for (const name of ['Leave', 'Online', 'Quick match']) await second.button(name).click();

  await second.page.waitForURL(/room=\w{20}$/);
  await expect(first.page).toHaveURL(second.page.url());
});

test('online code loads only when chosen, and says so where there is no server', async ({ serve, page }) => {
  const { url } = await serve();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.route('**/{health,matchmake/**}', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await page.goto(url, { waitUntil: 'networkidle' });
  expect(requests.join()).not.toMatch(/online|health/);

  await page.getByRole('button', { name: 'Online' }).click();
  await expect(page.getByText('Online play needs a game server')).toBeVisible();
  await page.goto(`${url}?room=new`);
  await expect(page.getByText('Online play needs a game server')).toBeVisible();
});

test('another version is told to reload, and a wrong link is told that there is no such room', async ({
  serve,
  visit,
}) => {
  const { url } = await serve();
  const { page, button } = await visit(`${url}?room=0123456789abcdef0123`);
  await expect(page.getByText('There is no such room')).toBeVisible();

  await page.route('**/matchmake/**', (route) => route.continue({ postData: '{"version":"older"}' }));
  await page.goto(`${url}?room=new`);
  await expect(page.getByText('different version')).toBeVisible();
  await expect(button('Reload')).toBeFocused();
});

test('a room on another version than the site says so, and offers no reload', async ({ serve, visit }) => {
  const { url } = await serve();
  const { page, button } = await visit(`${url}?room=new`);
  await page.waitForURL(/room=\w{20}$/);

  await page.route('**/matchmake/**', (route) => route.continue({ postData: '{"version":"newer"}' }));
  await page.reload();
  await expect(page.getByText('this room is on another version')).toBeVisible();
  await expect(button('Reload')).toHaveCount(0);

  await page.route('**/health', (route) => route.fulfill({ json: { game: 'ddd-pong', version: 'newest' } }));
  await page.reload();
  await expect(button('Reload')).toBeVisible();
});

test('a stranger who is never ready can be left for another', async ({ serve, visit }) => {
  const { url } = await serve();
  const idler = await visit(`${url}?room=quick`);
  await expect(idler.button('Ready')).toBeVisible();
  const player = await visit(`${url}?room=quick`);
  await expect(player.page.getByText('within 15 seconds, you can find another')).toBeVisible();

  await player.button('Find another rival').click({ timeout: 30_000 });
  await expect(idler.page.getByText('Press Ready to be paired again')).toBeVisible();
  await expect(player.page.getByText('Looking for someone…')).toBeVisible();

  await start([player, await visit(`${url}?room=quick`)]);
});

test('a player who is watching the replay is told that the rival wants a rematch', async ({ serve, visit }) => {
  const [host, friend] = await aPair(visit, (await serve()).url, ['Basic', '3']);
  await start([host, friend]);
  for (const { page } of [host, friend]) await page.keyboard.down('KeyW');
  await host.button('Watch replay').click({ timeout: 90_000 });
  await expect(host.button('Rematch')).toBeHidden();

  await friend.button('Rematch').click();
  await expect(host.page.getByText('Player 2 wants a rematch').first()).toBeVisible();
  await friend.button('Cancel ready').click();
  await expect(host.page.getByText('Player 2 wants a rematch')).toHaveCount(0);
});

test('a server that is stopping lets its match finish', async ({ serve, visit }) => {
  const server = await serve();
  const players = await aPair(visit, server.url, ['Basic', '3']);
  await start(players);

  server.child.kill('SIGTERM');
  await expect.poll(async () => (await server.health()).status).toBe('closing');
  await players[1].page.reload();

  for (const { page } of players)
    await expect(page.getByText('The server is stopping')).toBeVisible({ timeout: 60_000 });
  expect(await server.exited).toEqual([0, null]);
  const logs = server.output
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
  expect(logs.find(({ msg }) => msg === 'match ended')).toMatchObject({ how: 'played' });
  expect(server.output).not.toContain(new URL(players[0].page.url()).searchParams.get('room'));
});

test('two processes share their rooms through Redis, and a match outlives it', async ({ serve, redis, visit }) => {
  const servers = [await serve(`serve --redis ${redis.url}`), await serve(`serve --redis ${redis.url}`)];
  const host = await visit(`${servers[0].url}?room=new`);
  await host.page.waitForURL(/room=\w{20}$/);
  // Nobody returns the ball, and on a busy machine a shorter match is over before the test is.
  await host.page.getByRole('radio', { name: '21', exact: true }).click();
  const elsewhere = (await servers[0].health()).rooms === 1 ? servers[1] : servers[0];
  const friend = await visit(elsewhere.url + new URL(host.page.url()).search);
  await start([host, friend]);
  expect(await elsewhere.health()).toMatchObject({ rooms: 0 });

  const strangers = [];
  for (const { url } of servers) {
    strangers.push(await visit(`${url}?room=quick`));
    await expect(strangers.at(-1).button('Ready')).toBeVisible();
  }
  for (const { page } of strangers) await page.waitForURL(/room=\w{20}$/);
  expect(new Set(strangers.map(({ page }) => new URL(page.url()).search)).size).toBe(1);

  redis.child.kill('SIGKILL');
  await strangers[0].page.close();
  await host.page.keyboard.down('KeyW');
  await friend.until((view) => view.left.y === 48);
  await friend.ticks(600);
  servers[0].child.kill('SIGTERM');
  await friend.ticks(120);
  expect(await Promise.all(servers.map(async ({ health }) => (await health()).status))).toEqual([
    'closing',
    'no redis',
  ]);
});
