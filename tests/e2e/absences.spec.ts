import { setTimeout as sleep } from 'node:timers/promises';
import { pongOn } from './pong.ts';
import { aPair, expect, finalScoreOn, scoreOf, start } from './roomPages.ts';
import { test } from './servers.ts';

test.describe.configure({ timeout: 150_000 });

const PHONE = { hasTouch: true, viewport: { width: 360, height: 640 } };

/** Both paddles go to the top and stay there, so that a point is lost every few seconds. */
async function startLosingPoints(players) {
  await start(players);
  for (const { page } of players) await page.keyboard.down('KeyW');
  await players[0].until(({ left, right }) => left.score + right.score > 0);
}

/** Playwright's pages are always visible, so the page is told otherwise. */
function setHidden({ page }, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

async function aSecondTab({ page }) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return { page: tab, ...pongOn(tab) };
}

const overlaps = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('a player who is cut off sees the countdown, plays on if back in time, and otherwise reads the result', async ({
  serve,
  slowNetwork,
  visit,
}) => {
  const { url } = await serve();
  const network = await slowNetwork(url, 100);
  const [host, friend] = await aPair(visit, url, ['21'], { friendsUrl: network.url, hostsDevice: PHONE });
  await host.page.getByRole('textbox', { name: 'Your name' }).fill('AC/DC');
  await startLosingPoints([host, friend]);

  network.cut();
  await expect(friend.page.getByText(/Reconnecting… 2\d s left/)).toBeVisible();
  await host.until((view) => view.paused);
  const notice = await host.page.getByText(/is away, and forfeits in \d+ s/).boundingBox();
  const { ball, court, tick } = await host.view();
  const floor = await host.page.locator('.floor').boundingBox();
  // On a phone the court stands upright, with the host's end at the bottom.
  const [across, up] = [ball.y / court.height, ball.x / court.width];
  const ballBox = {
    x: floor.x + across * floor.width - 8,
    y: floor.y + (1 - up) * floor.height - 8,
    width: 16,
    height: 16,
  };
  const scoreBoxes = await Promise.all(
    ['left', 'right'].map((side) => host.page.locator(`.score.${side}`).boundingBox()),
  );
  expect([ballBox, ...scoreBoxes].map((box) => overlaps(box, notice))).toEqual([false, false, false]);

  network.restore();
  await host.until((view, pausedAt) => view.tick > pausedAt + 120, tick);

  network.cut();
  await expect(host.heading('You win by forfeit')).toBeVisible({ timeout: 60_000 });
  const score = await finalScoreOn(host);
  await host.button('Leave').click();
  await expect(friend.page.getByText('The match may have ended without you')).toBeVisible();
  network.restore();

  await expect(friend.heading('AC/DC wins by forfeit')).toBeVisible();
  await expect(friend.page.getByText('You forfeited')).toBeVisible();
  expect(await finalScoreOn(friend)).toBe(score);

  await friend.page.reload();
  await expect(friend.page.getByText('You forfeited')).toBeVisible();
  await friend.until(({ left, right }, expected) => `${left.score} – ${right.score}` === expected, score);
  for (const name of ['Leave', 'Replays']) await friend.button(name).click();
  await expect(friend.page.locator('.entry')).toContainText([new RegExp(`AC/DC ${score}.*forfeited`)]);
});

test('a server that is suspended for eight seconds resumes the match where it was', async ({ serve, visit }) => {
  const server = await serve();
  const players = await aPair(visit, server.url, ['21']);
  await startLosingPoints(players);

  server.child.kill('SIGSTOP');
  await sleep(8000);
  for (const { page } of players) await expect(page.getByText('Reconnecting…')).toBeVisible();
  const stopped = await players[0].view();
  server.child.kill('SIGCONT');

  await players[0].until((view) => view.paused);
  const resumed = await players[0].view();
  expect(scoreOf(resumed)).toEqual(scoreOf(stopped));
  expect(resumed.tick).toBeLessThanOrEqual(stopped.tick);
  for (const player of players) await player.until((view, tick) => view.tick > tick + 120, stopped.tick);
});

test('a socket outlasts an offline event, and only the game replaces one that breaks', async ({
  serve,
  slowNetwork,
  visit,
}) => {
  const network = await slowNetwork((await serve()).url, 0);
  const { page, button } = await visit(network.url);
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  await page.goto(`${network.url}?room=new`);
  await expect(button('Ready')).toBeVisible();

  await page.evaluate(() => dispatchEvent(new Event('offline')));
  // Colyseus would reconnect only a socket that has been open for five seconds.
  await sleep(5500);
  expect(sockets.map((socket) => socket.isClosed())).toEqual([false]);

  network.restore();
  await expect.poll(() => sockets.length).toBeGreaterThan(1);
  expect([...new URL(sockets[1].url()).searchParams.keys()]).toEqual(['sessionId']);
});

test('Ready can be undone, and no match starts while the host’s tab is hidden', async ({ serve, visit }) => {
  const server = await serve();
  const [host, friend] = await aPair(visit, server.url);
  const hostsSeat = friend.page.locator('.seats .left .caption');
  for (const [name, state] of [
    ['Ready', 'Ready'],
    ['Cancel ready', 'Not ready'],
    ['Ready', 'Ready'],
  ]) {
    await host.page.getByRole('button', { name, exact: true }).click();
    await expect(hostsSeat).toHaveText(state);
  }

  await setHidden(host, true);
  await expect(hostsSeat).toHaveText('Away');
  await friend.button('Ready').click();
  await expect(host.page).toHaveTitle('Player 2 is ready · ddd-pong');
  await expect(friend.page.getByText('The match cannot start while your rival is away')).toBeVisible();
  expect(await server.health()).toMatchObject({ matches: 0 });

  await setHidden(host, false);
  await expect(host.page).toHaveTitle('ddd-pong');
  await friend.until((view) => view.tick > 0);
});

test('a second tab gets the player’s own seat, and two people at one computer can take both', async ({
  serve,
  visit,
}) => {
  const { url } = await serve();
  const first = await visit(`${url}?room=new`);
  await first.page.waitForURL(/room=\w{20}$/);

  const second = await aSecondTab(first);
  await expect(second.page.locator('.seats .left').getByRole('textbox')).toBeVisible();
  await expect(second.page.locator('.seats .right')).toHaveText('Empty seat');
  await expect(first.page.getByText('Your seat has moved to another tab')).toBeVisible();

  await second.button('Take the other seat').click();
  await expect(second.page.locator('.seats .right').getByRole('textbox')).toBeVisible();
  await start([first, second]);
});

test('a match goes on in a second tab, and a player is warned when their pauses run low', async ({ serve, visit }) => {
  const [host, friend] = await aPair(visit, (await serve()).url, ['21']);
  await start([host, friend]);

  const tab = await aSecondTab(host);
  await tab.until((view) => view.status === 'Playing' && !view.paused);
  await tab.page.keyboard.down('KeyW');
  await friend.until((view) => view.left.y === view.left.height / 2);
  await host.button('Play here').click();

  await expect(host.page.getByText(/If you drop again, play pauses for only \d+ s/)).toBeVisible();
  for (let drop = 0; drop < 3; drop++) {
    await host.page.reload();
    await expect(host.page.getByText('If you drop again')).toBeVisible();
  }
  await expect(host.page.getByText('No pauses left')).toBeVisible();
});

test('a result stays when its room closes, and the server is not blamed', async ({ serve, visit }) => {
  const [host, friend] = await aPair(visit, (await serve()).url);
  await host.page.evaluate(() => {
    const send = Reflect.get(WebSocket.prototype, 'send');
    WebSocket.prototype.send = function (bytes) {
      send.call((window.socket = this), bytes);
    };
  });
  await start([host, friend]);
  for (const name of ['Leave the match', /^Leave$/]) await friend.button(name).click();
  await expect(host.heading('You win by forfeit')).toBeVisible();

  // As the server closes a room after half an hour with no match.
  await host.page.evaluate(() => window.socket.dispatchEvent(new CloseEvent('close', { code: 4000 })));

  await expect(host.page.getByText('This room has closed')).toBeVisible();
  await expect(host.heading('You win by forfeit')).toBeVisible();
});
