import { readFileSync } from 'node:fs';
import { aMap, anOnlineReplay, aReplay } from './files.ts';
import { expect, pongOn, test } from './pong.ts';

const golden = readFileSync('tests/golden/modern.pong');
const expected = JSON.parse(readFileSync('tests/golden/expected.json', 'utf8'))['modern.pong'];
const linkTo = (file) => `/#replay=${file.toString('base64url')}`;

test('a finished match is in the library after a reload, can be starred, and is then safe from deletion', async ({
  page,
  pong,
}) => {
  await pong.finishMatch();
  const { left, right } = await pong.view();
  const entry = pong.button(new RegExp(`^Player ${left.score} – ${right.score} Legend`));
  for (const name of ['Quit to title', 'Replays']) await pong.button(name).click();
  await pong.button(/^Keep/).click();
  await expect(pong.button(/^Delete/)).toBeDisabled();
  await pong.button(/^Delete/).click({ force: true });
  await expect(pong.notices).toContainText('Take its star off first');

  await pong.title();
  await pong.button('Replays').click();
  await entry.click();
  await pong.until((view) => view.tick > 0);
  await expect(pong.button('Keep')).toHaveAttribute('aria-pressed', 'true');

  for (const name of ['Keep', /^Back/, /^Delete/]) await pong.button(name).click();
  await expect(page.getByText('Finish a match')).toBeVisible();
});

test('the viewer pauses, steps, seeks, changes speed and finds the best rally, by keyboard', async ({ page, pong }) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    return (await pong.view()).tick;
  };
  await page.goto(linkTo(golden));
  await pong.until((view) => view.tick > 5);

  const pausedAt = await press('Space');
  expect(await press('ArrowRight Space Space')).toBe(pausedAt + 2);
  expect(await press('ArrowUp ArrowRight')).toBe(pausedAt + 602);

  await press('End');
  expect(await pong.view()).toMatchObject({
    tick: expected.ticks,
    status: 'GameOver',
    left: { score: expected.score.left },
  });
  await expect(pong.button('Take over')).toBeDisabled();
  expect((await page.locator('.track .left').getAttribute('d')).split('M').length - 1).toBe(expected.score.left);

  await pong.button('Speed 1x').press('Enter');
  await expect(pong.button('Speed 2x')).toBeVisible();
  await press('ArrowRight Enter');
  await expect(page.getByText('Rally 3')).toBeVisible();
});

test('any moment can be taken over and played', async ({ page, pong }) => {
  await page.goto(linkTo(golden));
  await pong.button('Pause').click();
  await page.getByRole('slider').fill('9000');
  const moment = await pong.view();

  await pong.button('Take over').click();
  expect(await pong.view()).toEqual({ ...moment, paused: true });
  await expect(page).toHaveURL('/');
  await page.keyboard.down('KeyW');

  await pong.until((view) => view.left.y === 48);
});

test('a replay is shared as a link and as a file, and both are unchanged', async ({ page, pong, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await pong.title();
  await pong.button('Replays').click();
  const picker = page.waitForEvent('filechooser');
  await pong.button('Import file').click();
  await (await picker).setFiles('tests/golden/modern.pong');

  await pong.button('Share').click();
  const download = page.waitForEvent('download');
  await pong.button('Export file').click();
  expect(readFileSync(await (await download).path())).toEqual(golden);

  await pong.button('Copy link').click();
  await expect(page.getByText('The link is copied')).toBeVisible();
  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByRole('slider')).toHaveAttribute('max', String(expected.ticks));
  await pongOn(friend).until((view) => view.tick > 0);
  await friend.close();
});

test('a dropped file plays, and a bad one is refused with the cause', async ({ page, pong }) => {
  await pong.title();
  await pong.button('Replays').click();
  await expect(pong.heading('Replays')).toBeVisible();

  await pong.drop(['<i>future</i>.pong', golden.with(4, 9)]);
  await expect(page.getByRole('alert')).toContainText(
    '<i>future</i>.pong cannot be played, because the replay is in a newer format',
  );

  await pong.drop(['good.pong', golden]);
  await expect(page.getByRole('slider')).toBeVisible();
});

test('a link that was cut short opens the title, and says so', async ({ page, pong }) => {
  await page.goto(linkTo(golden).slice(0, 501));

  await expect(page.getByRole('alert')).toContainText('This link cannot be played, because the replay is truncated');
  await expect(pong.button(/^Play/)).toBeVisible();
  expect(await pong.view()).toBeUndefined();
});

test('the list names each arena and has starred replays on top', async ({ page, pong }) => {
  await pong.title();
  await pong.drop(aReplay(1, { arena: 'pinball' }));
  await page.getByRole('slider').waitFor();
  await pong.finishMatch();
  await pong.press('Quit to title', 'Replays');

  await expect(page.locator('.entry')).toHaveText([/Rookie.*· Pinball · Basic/, /^Player.*\d · Basic/]);
});

test('an online replay has its players’ own names, and says why it ended early', async ({ page, pong }) => {
  await pong.title();
  await pong.press('Replays');
  await pong.drop(
    anOnlineReplay({ left: 'AC/DC', right: 'cpu-5' }, { forfeitedBy: 'left' }),
    anOnlineReplay({ left: 'Ann', right: 'Bo' }, {}),
  );

  await expect(pong.button(/^Ann \d – \d Bo Unfinished/)).toBeVisible();
  await pong.press(/^AC\/DC \d – \d cpu-5 AC\/DC forfeited/);
  await expect(page.getByText('AC/DC forfeited')).toBeVisible();
  await expect(page.locator('.score.left')).toContainText('AC/DC');
});

test('holding the timeline’s thumb holds the replay, which plays on when it is let go', async ({ page, pong }) => {
  await page.goto(linkTo(golden));
  await page.getByRole('slider').hover();

  await page.mouse.down();
  const { tick } = await pong.view();
  await page.waitForTimeout(400);
  expect((await pong.view()).tick).toBe(tick);

  await page.mouse.move(10, 10, { steps: 1 });
  await page.mouse.up();
  await pong.ticks(30);
});

for (const button of [/^Keep$/, /^Back/]) {
  test(`a map that is dropped on a replay leads back to it by ${button}`, async ({ page, pong }) => {
    await page.goto(linkTo(golden));
    await page.getByRole('slider').fill('9000');

    await pong.drop(aMap('maze.tmj', 1));
    await expect(pong.heading('maze')).toBeVisible();
    await pong.press(button);

    await expect(page.getByRole('slider')).toHaveAttribute('max', String(expected.ticks));
    expect((await pong.view()).tick).toBeGreaterThanOrEqual(9000);
  });
}

test('a replay that is dropped on a drill leads back to the paused drill', async ({ page, pong }) => {
  await page.clock.install();
  await pong.title();
  await pong.press('Training', 'Ball machine', 'Start');
  while (!(await page.getByText('Ball 3.').count())) await page.clock.runFor(500);

  await pong.drop(aReplay(1));
  await pong.button('Pause').waitFor();
  await page.getByRole('slider').waitFor();
  await page.keyboard.press('KeyP');
  await pong.press(/^Back/, 'Carry on');

  await expect(page.getByText(/Ball [34]\./)).toBeVisible();
  while (!(await page.getByText('Ball 5.').count())) await page.clock.runFor(500);
});

test('a match that is taken over says that it sets no records, and one that is started again counts', async ({
  page,
  pong,
}) => {
  await page.clock.install();
  await pong.title();
  await pong.drop(aReplay(1));
  await pong.press('Take over');
  await pong.playOut();
  await expect(page.getByText('Taken over from a replay, so it sets no records')).toBeVisible();

  await pong.drop(aReplay(1));
  await pong.press('Take over', 'Pause', 'Start again');
  await pong.playOut();
  await expect(page.getByText('sets no records')).toHaveCount(0);

  await pong.press('Quit to title', 'Records');
  await expect(page.getByRole('row', { name: 'Legend 0 1' })).toBeVisible();
});

test('a short match in a very detailed arena says that the arena is too detailed for a link', async ({
  page,
  pong,
}) => {
  const walls = Array.from({ length: 330 }, (_, index) => {
    const [x, y] = [-380 + (index % 33) * 23.57, (120 + Math.floor(index / 66) * 30) * (index % 66 < 33 ? 1 : -1)];
    const corners = Array.from({ length: 48 }, (__, corner) => ({
      x: Math.round(10 * (x + (7 + index / 100) * Math.cos((corner * Math.PI) / 24))) / 10,
      y: Math.round(10 * (y + (5 + index / 50) * Math.sin((corner * Math.PI) / 24))) / 10,
    }));
    return { outlines: [corners], isClosed: true, radius: 0 };
  });
  const arena = { court: { width: 960, height: 540 }, walls, bumpers: [], boosts: [], portals: [], pickups: [] };
  await pong.title();
  await pong.drop(aReplay(1, { arena, maxTicks: 100 }));

  await pong.press('Share');

  await expect(page.getByText('arena is too detailed for a link')).toBeVisible();
  await expect(pong.button('Export file')).toBeVisible();
});

test('Watch replay waits for a slow download of the viewer', async ({ page, pong }) => {
  let letItLoad;
  const isAllowed = new Promise((resolve) => (letItLoad = resolve));
  await page.route('**/replayModule-*.js', (route) => isAllowed.then(() => route.continue()));
  await pong.finishMatch();

  await pong.press('Watch replay');
  letItLoad();

  await expect(page.getByRole('slider')).toBeVisible();
});

test('a replay that is dropped while the court is loading is shown once it has loaded', async ({ page, pong }) => {
  const { promise: isAllowed, resolve: letItLoad } = Promise.withResolvers();
  await page.route('**/court-*.js', (route) => isAllowed.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await pong.button(/^Play/).waitFor();

  await pong.drop(aReplay(1));
  letItLoad();

  await expect(page.getByRole('slider')).toBeVisible();
});
