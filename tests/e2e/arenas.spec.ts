import { readFileSync } from 'node:fs';
import { expectNoViolations } from './axe.ts';
import { aMap, aReplay, mapFile } from './files.ts';
import { expect, test } from './pong.ts';

/** The colour drawn at a place on the court. */
async function colourAt(page, x, y) {
  const floor = await page.locator('.floor').boundingBox();
  const place = [floor.x + (floor.width * (x + 480)) / 960, floor.y + (floor.height * (y + 270)) / 540];
  return page.locator('canvas').evaluate(
    (canvas, at) =>
      canvas
        .getContext('2d')
        .getImageData(...at, 1, 1)
        .data.join(),
    place,
  );
}

test('a link opens an arena, with no map reader, and its replay includes it', async ({ page, pong }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.clock.install();
  await pong.play('arena=pinball&rules=basic&seed=3&right=cpu-5');
  expect(await colourAt(page, 150, 105)).toBe('255,200,87,255');

  while ((await pong.view()).status !== 'GameOver') await page.clock.runFor(2000);
  await page.clock.runFor(1000);
  for (const name of ['Watch replay', 'Share']) await pong.button(name).click();
  const link = await page.getByRole('textbox').inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await pong.until((view) => view.tick > 0);

  expect(await colourAt(page, 150, 105)).toBe('255,200,87,255');
  expect(requests.join()).not.toContain('readMap');
});

test('touching tiles are drawn as one wall', async ({ page, pong }) => {
  await pong.open('arena=hourglass');

  const colours = new Set();
  for (let x = -62; x <= 62; x += 1) colours.add(await colourAt(page, x, -240));

  expect([...colours]).toEqual([expect.stringMatching(/,255$/)]);
});

test('an arena is picked from its preview, and is still chosen after a reload', async ({ page, pong }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await pong.title();
  for (const name of ['Match setup', 'Change arena']) await pong.button(name).click();
  await expect(page.locator('.card svg')).toHaveCount(7);
  await expectNoViolations(page);

  const saved = page.waitForEvent('download');
  await pong.button('Starter map').click();
  expect(readFileSync(await (await saved).path(), 'utf8')).toBe(mapFile('starter.tmx')[1]);

  await pong.button('Pinball').click();
  await expect(page).toHaveURL(/setup/);
  await page.reload();
  await pong.press(/^Back/);
  await pong.button(/^Play.*Pinball/).click();
  await pong.until((view) => view.tick > 0);
  expect(await colourAt(page, 150, 105)).toBe('255,200,87,255');
});

test('a dropped map is previewed, played, kept and deleted', async ({ page, pong }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await pong.play('seed=1');
  const map = ['<b>mine.tmx', mapFile('crystals.tmx')[1]];

  await pong.drop(map);
  await expect(page.getByRole('alert')).toContainText('its tileset ddd-pong.tsx is missing');

  await pong.drop(mapFile('ddd-pong.tsx'), map);
  await expect(pong.heading('<b>mine')).toBeVisible();
  await expect(page.getByRole('img', { name: '6 walls, 2 bumpers, 4 pickups' })).toBeVisible();
  await expectNoViolations(page);
  await pong.button('Keep and play').click();
  await pong.until((view) => view.status === 'Start');

  await pong.title();
  for (const name of ['Match setup', 'Change arena', 'Delete <b>mine', /^Delete$/]) await pong.button(name).click();
  await expect(page.locator('.card')).toHaveCount(7);
  await expect(pong.button('Plain court')).toHaveAttribute('aria-pressed', 'true');
});

test('a map that cannot be played says what and where', async ({ page, pong }) => {
  await pong.open('seed=1');
  const [name, text] = mapFile('starter.tmx');

  await pong.drop([name, text.replace(/(encoding="csv">\s+)0/, '$11')]);

  await expect(page.getByText("the left paddle's lane is blocked by a wall, at tile 0, 0")).toBeVisible();
  await expect(pong.button('Keep and play')).toHaveCount(0);
});

test.describe('own arenas', () => {
  const ownNames = (page) => page.locator('.cards li:has([aria-label^=Delete]) .card');
  const drawings = (page) =>
    ownNames(page)
      .locator('.wall')
      .evaluateAll((walls) => walls.map((wall) => wall.outerHTML));

  test.beforeEach(async ({ page, pong }) => {
    await pong.title();
    await pong.press('Match setup', 'Change arena');
    await pong.drop(aMap('maze.tmj', 1));
    await pong.press(/^Keep$/);
    await expect(ownNames(page)).toHaveText(['maze']);
  });

  test('Replace takes the place of one draft, says which, and can be undone', async ({ page, pong }) => {
    for (const draft of [2, 3]) {
      await pong.drop(aMap('maze.tmj', draft));
      await pong.press('Keep both');
      await expect(ownNames(page)).toHaveCount(draft);
    }
    const [first, ...others] = await drawings(page);

    await pong.drop(aMap('maze.tmj', 4));
    await expect(page.getByText('Replace deletes this earlier “maze”')).toBeVisible();
    await pong.press('Replace and play');
    await expect(pong.notices).toContainText('Replaced the earlier “maze”');
    await pong.press('Pause', 'Quit to title', 'Match setup', 'Change arena');

    await expect(ownNames(page)).toHaveText(['maze', 'maze 2', 'maze 3']);
    expect(await drawings(page)).toEqual([expect.not.stringContaining(first), ...others]);

    const replaced = await drawings(page);
    await pong.drop(aMap('maze.tmj', 5));
    await pong.press('Replace and play', 'Undo');
    await expect(pong.notices).toContainText('so this one is “maze 4”');
    await pong.press('Pause', 'Quit to title', 'Match setup', 'Change arena');
    await expect(ownNames(page)).toHaveText(['maze', 'maze 2', 'maze 3', 'maze 4']);
    expect((await drawings(page)).slice(0, 3)).toEqual(replaced);
  });

  test('the same drawing under another name is already there', async ({ page, pong }) => {
    await pong.drop(aMap('copy.tmj', 1));
    await expect(page.getByText('already there, as “maze”')).toBeVisible();
    await pong.press(/^Keep$/);

    await expect(pong.notices).toContainText('already there, as “maze”');
    await expect(ownNames(page)).toHaveText(['maze']);
  });

  test('one can be renamed, and its replays show the new name', async ({ page, pong }) => {
    await page.clock.install();
    await pong.press('Rename maze');
    await page.getByRole('textbox', { name: 'Name' }).fill(' <i>Wasps ');
    await page.keyboard.press('Enter');
    await expect(ownNames(page)).toHaveText(['<i>Wasps']);

    await pong.title();
    await pong.press(/^Play.*<i>Wasps/);
    await pong.playOut();
    await pong.press('Quit to title', 'Replays');
    await expect(page.locator('.entry')).toContainText('· <i>Wasps ·');
  });

  test('a deletion can be undone', async ({ page, pong }) => {
    await pong.press('Delete maze', /^Delete$/);
    await expect(ownNames(page)).toHaveCount(0);

    await pong.press('Undo');
    await expect(ownNames(page)).toHaveAttribute('aria-pressed', 'true');
    await pong.title();
    await expect(pong.button(/^Play/)).toContainText('maze');
  });

  test('a map and a replay that are dropped together are both imported', async ({ page, pong }) => {
    await pong.drop(aReplay(1), aMap('other.tmj', 2));

    await expect(pong.notices).toContainText('is now in your replays');
    await pong.press(/^Keep$/);
    await expect(ownNames(page)).toHaveText(['maze', 'other']);
    await pong.title();
    await pong.press('Replays');
    await expect(page.locator('.entry')).toHaveCount(1);
  });
});

test('a map whose reader cannot be downloaded says so', async ({ page, pong }) => {
  await page.route('**/readMap-*.js', (route) => route.abort());
  await pong.title();

  await pong.drop(aMap('maze.tmj', 1));

  await expect(pong.notices).toContainText('the map reader did not load');
});
