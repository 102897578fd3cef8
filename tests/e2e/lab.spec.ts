import { expectNoViolations } from './axe.ts';
import { expect, test } from './pong.ts';

test('the lab loads only when asked for, and the way back is the title', async ({ page, pong }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(requests.join()).not.toContain('labModule');

  await pong.button(/^Lab/).click();
  await expect(pong.heading('The lab')).toBeVisible();
  expect(requests.join()).toContain('labModule');

  await page.keyboard.press('Escape');
  await expect(pong.button(/^Lab/)).toBeFocused();
  await page.keyboard.press('Space');
  await expect(pong.heading('The lab')).toBeVisible();
});

test('a key press lights the layers as far as it has got, and a step takes it the rest of the way', async ({
  page,
  pong,
}) => {
  await pong.open('learn');
  const lit = page.locator('[data-active] code');

  await page.keyboard.press('KeyW');
  await expect(lit).toHaveText(['PhaserKeyboard', 'KeyboardDispatcher', 'InputSystem']);

  await pong.button('Step one tick').click();
  await expect(lit).toHaveCount(9);
  await expect(page.getByRole('region', { name: 'Paddles' })).toContainText('left-4');
  expect(await pong.view()).toMatchObject({ tick: 1, paused: true });
});

test('the log shows which listeners handled a point, filters, and rewinds', async ({ page, pong }) => {
  await pong.play('learn');
  await pong.until((view) => view.left.score + view.right.score > 0);
  await pong.button('Pause').click();

  await page.getByRole('radio', { name: 'Points' }).check();
  const entries = page.getByRole('list', { name: /^Events/ }).getByRole('button');
  await expect(entries.last()).toContainText('at once: ScoreBoard → Ball → Game after the tick: ');
  await expect(entries.last()).toContainText(/after the tick: .*Announcer.* → MatchSounds/);

  await page.getByRole('radio', { name: 'Serves' }).check();
  await entries.last().click();
  expect(await pong.view()).toMatchObject({ tick: 120, paused: true, left: { score: 0 }, right: { score: 0 } });
});

test('each overlay is drawn on the court', async ({ page, pong }) => {
  await pong.open('learn');
  const pictures = new Set();
  for (const overlay of ['Swept path', 'CPU’s prediction', 'Swept path']) {
    await pong.button(overlay).click();
    pictures.add(await page.locator('canvas').evaluate((canvas) => canvas.toDataURL()));
  }
  expect(pictures.size).toBe(3);
});

test("the bindings are the container's own, under their real names", async ({ page, pong }) => {
  await pong.open('learn');
  await pong.button('Bindings').click();

  const bindings = page.getByRole('list', { name: 'Bindings' });
  await expect(bindings).toContainText('Renderer → PhaserRenderer needs CourtScene, Display, ResourceCache');
  for (const name of await bindings.locator('code').allTextContents())
    expect(name).toMatch(/^[A-Z]\w{3,}( → [A-Z]\w{3,})?$/);
});

for (const { device, theme, viewport } of [
  { device: 'a desktop', theme: 'Modern', viewport: { width: 1280, height: 720 } },
  { device: 'an upright tablet', theme: 'Contrast', viewport: { width: 820, height: 1180 } },
  { device: 'a phone', theme: '1972', viewport: { width: 360, height: 640 } },
]) {
  test(`axe finds nothing on any page of the lab on ${device}, and nothing spills sideways`, async ({ page, pong }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await pong.title();
    await pong.button('Settings').click();
    await page.getByRole('radio', { name: theme }).check();
    await pong.play('learn');
    await pong.ticks(130);
    await page.keyboard.press('KeyP');

    const visit = async (button) => {
      await button.click();
      await expectNoViolations(page);
      expect(await page.locator('.lab-page').evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
    };
    for (const tab of ['Inspector', 'Bindings', 'Exercises']) await visit(pong.button(tab));
    await visit(pong.button(/^1 /));
    await visit(pong.button(/^Lessons/));
    await visit(pong.button(/^1 /));
    while (await pong.button('Next lesson').count()) await visit(pong.button('Next lesson'));
  });
}

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true });

  test('a finger plays on the court, and reads beside it without moving the paddle', async ({ page, pong }) => {
    await pong.open('learn');
    const court = await page.locator('.floor').boundingBox();

    await page.touchscreen.tap(court.x + court.width / 2, court.y + court.height * 0.2);
    await pong.until((view) => view.left.y < 125);
    await pong.button('Lessons').tap();
    await pong.button(/The loop/).tap();
    await pong.ticks(60);

    expect((await pong.view()).left.y).toBeCloseTo(120, -1);
    for (const button of await page.locator('.playback-controls button').all())
      await expect(button).toBeInViewport({ ratio: 1 });
  });
});
