import { readFileSync } from 'node:fs';
import { expectNoViolations } from './axe.ts';
import { expect, test } from './pong.ts';

const fileOf = (name) => ({ name, text: readFileSync(`arenas/${name}`, 'utf8') });

const drop = (page, ...files) =>
  page.evaluate((dropped) => {
    const dataTransfer = new DataTransfer();
    for (const { name, text } of dropped) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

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

test('a link opens an arena, with no map reader, and its replay carries it', async ({ page, pong }) => {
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
  expect(readFileSync(await (await saved).path(), 'utf8')).toBe(fileOf('starter.tmx').text);

  await pong.button('Pinball').click();
  await page.reload();
  await pong.button(/^Play.*Pinball/).click();
  await pong.until((view) => view.tick > 0);
  expect(await colourAt(page, 150, 105)).toBe('255,200,87,255');
});

test('a dropped map is previewed, played, kept and deleted', async ({ page, pong }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await pong.play('seed=1');
  const map = { ...fileOf('crystals.tmx'), name: '<b>mine.tmx' };

  await drop(page, map);
  await expect(page.getByRole('alert')).toContainText('its tileset ddd-pong.tsx is missing');

  await drop(page, fileOf('ddd-pong.tsx'), map);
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
  const { name, text } = fileOf('starter.tmx');

  await drop(page, { name, text: text.replace(/(encoding="csv">\s+)0/, '$11') });

  await expect(page.getByText("the left paddle's lane is blocked by a wall, at tile 0, 0")).toBeVisible();
  await expect(pong.button('Keep and play')).toHaveCount(0);
});
