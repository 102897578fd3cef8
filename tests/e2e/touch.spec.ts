import { expect, test } from './pong.ts';

test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

/** Real touch events. Each call lists the fingers that are on the screen. */
async function touchScreenOf(page) {
  const browser = await page.context().newCDPSession(page);
  return (type, ...fingers) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([id, x, y]) => ({ id, x, y })) });
}

/** Whether the canvas has something solid under a point of the page. */
const isDrawnAt = (page, x, y) =>
  page
    .locator('#stage canvas')
    .evaluate((canvas, at) => canvas.getContext('2d').getImageData(at.x * 3, at.y * 3, 1, 1).data[3] === 255, { x, y });

test.describe('on a phone held upright', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  for (const seats of ['left=human&right=cpu-1', 'left=cpu-1&right=human']) {
    test(`the player is at the bottom, and the paddle lines up with the finger (${seats})`, async ({ page, pong }) => {
      await pong.open(seats);
      await expect(page.getByText('Tap to start')).toBeVisible();
      const touch = await touchScreenOf(page);
      const floor = await page.locator('.floor').boundingBox();
      const lane = floor.y + (floor.height * 920) / 960;
      const halfPaddle = (floor.width * 48) / 540;

      await touch('touchStart', [0, 200, 800]);
      await touch('touchMove', [0, 300, 800]);
      await pong.ticks(45);

      const offsets = [-halfPaddle - 3, -halfPaddle + 3, halfPaddle - 3, halfPaddle + 3];
      const drawn = await Promise.all(offsets.map((offset) => isDrawnAt(page, 300 + offset, lane)));
      expect(drawn).toEqual([false, true, true, false]);
    });
  }

  test('every menu works by touch, and the phone can be turned in mid-rally', async ({ page, pong }) => {
    await pong.title();
    await pong.button('Match setup').tap();
    await page.getByRole('radio', { name: 'Arcade' }).tap();
    await pong.button('Play').tap();
    await pong.until((view) => view.tick > 0 && view.court.width === 800);

    await page.setViewportSize({ width: 844, height: 390 });
    await expect(page.locator('.floor')).not.toHaveAttribute('data-bottom');
    await pong.button('Pause').tap();
    for (const name of ['Settings', 'Controls', 'Back', 'Back', 'Quit to title', 'Records', 'Back']) {
      await pong.button(name).tap();
    }

    await expect(pong.button(/^Play/)).toContainText('Arcade');
  });
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1024, height: 768 } });

  test('each paddle follows its first finger, and a cancelled touch frees it', async ({ page, pong }) => {
    await pong.open('left=human&right=human&seed=1');
    const touch = await touchScreenOf(page);
    const floor = await page.locator('.floor').boundingBox();
    const level = (y) => floor.y + (y * floor.height) / 540;
    const paddlesReach = (goals) =>
      pong.until(({ left, right }, [one, two]) => Math.abs(left.y - one) + Math.abs(right.y - two) < 2, goals);

    await touch('touchStart', [0, 100, level(200)], [1, 900, level(400)]);
    await touch('touchMove', [0, 700, level(100)], [1, 900, level(400)]);
    await touch('touchStart', [0, 700, level(100)], [1, 900, level(400)], [2, 200, level(450)]);
    await paddlesReach([100, 400]);

    await touch('touchCancel');
    await touch('touchStart', [3, 200, level(300)]);
    await paddlesReach([300, 400]);
    expect((await pong.view()).paused).toBe(false);

    const { x, y } = await pong.button('Pause').boundingBox();
    await touch('touchStart', [3, 200, level(300)], [4, x + 20, y + 20]);
    await touch('touchEnd', [4, x + 20, y + 20]);
    await expect(pong.heading('Paused')).toBeVisible();

    await pong.button('Resume').hover();
    const resume = await pong.button('Resume').boundingBox();
    await touch('touchStart', [3, 200, level(300)], [5, resume.x + 40, resume.y + 20]);
    await touch('touchEnd', [5, resume.x + 40, resume.y + 20]);
    await expect(page.locator('.countdown')).toBeVisible();
  });

  test('Tab shows the focus ring after a touch', async ({ page, pong }) => {
    await pong.title();
    await pong.button('Records').tap();
    await pong.button('Back').tap();

    await page.keyboard.press('Tab');

    await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  });
});

test.describe('with a mouse', () => {
  test.use({ hasTouch: false, isMobile: false, deviceScaleFactor: 2 });

  test('the paddle follows it, and the hints are for the device that was used last', async ({ page, pong }) => {
    await pong.title();
    await pong.button(/^Play/).click();
    await expect(page.locator('.hint')).toHaveText(/^Move the mouse, or.*W.*S/);
    const floor = await page.locator('.floor').boundingBox();

    await page.mouse.move(900, floor.y + floor.height / 4);
    await pong.until((view) => Math.abs(view.left.y - 135) < 1);

    await page.keyboard.press('Escape');
    await expect(page.locator('.menu-hints')).toContainText('Space Choose');
  });
});
