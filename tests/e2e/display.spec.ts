import { expect, test } from './pong.ts';

/** The box, in CSS pixels, around everything solid on the canvas. */
const drawnBox = (page) =>
  page.locator('#stage canvas').evaluate((canvas) => {
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const box = { left: Infinity, right: 0, top: Infinity, bottom: 0 };
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (data[pixel * 4 + 3] < 255) continue;
      const [x, y] = [(pixel % width) / devicePixelRatio, Math.floor(pixel / width) / devicePixelRatio];
      Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x) });
      Object.assign(box, { top: Math.min(box.top, y), bottom: Math.max(box.bottom, y) });
    }
    return box;
  });

test('the court fills the window, whatever size it becomes', async ({ page, pong }) => {
  await pong.open('seed=1');

  for (const size of [
    { width: 1600, height: 500 },
    { width: 701, height: 633 },
    { width: 320, height: 240 },
  ]) {
    await page.setViewportSize(size);
    await expect(async () => {
      const { left, right, top, bottom } = await drawnBox(page);
      expect(Math.max((right - left) / size.width, (bottom - top) / size.height)).toBeGreaterThan(0.93);
      expect(Math.min(left, top)).toBeGreaterThan(0);
      expect(Math.abs(left + right - size.width) + Math.abs(top + bottom - size.height)).toBeLessThan(4);
    }).toPass({ timeout: 5000 });
  }
});

for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 851, height: 393 } });

    test('lines are sharp', async ({ page, pong }) => {
      await pong.open('seed=1');

      const { ratio, opacities } = await page.locator('#stage canvas').evaluate(async (canvas) => {
        await new Promise(requestAnimationFrame);
        // A column through both walls, clear of everything else.
        const { data } = canvas.getContext('2d').getImageData(Math.round(canvas.width * 0.3), 0, 1, canvas.height);
        return {
          ratio: canvas.width / canvas.getBoundingClientRect().width,
          opacities: [...new Set(data.filter((_, index) => index % 4 === 3))],
        };
      });

      expect(ratio).toBeCloseTo(deviceScaleFactor, 3);
      expect(opacities).toEqual([0, 255]);
    });
  });
}

test('the game plays and is drawn with no WebGL', async ({ page, pong }) => {
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    const getContext = Reflect.get(prototype, 'getContext');
    prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
    delete window.WebGLRenderingContext;
  });

  await pong.play('seed=1');
  await pong.until((view) => view.ball.vx !== 0);

  expect((await drawnBox(page)).right).toBeGreaterThan(1200);
});

test('no frames are drawn while nothing moves', async ({ page, pong }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (callback) => (window.frameCount++, request(callback));
  });
  const framesInAWhile = async () => {
    await page.waitForTimeout(300);
    const before = await page.evaluate(() => window.frameCount);
    await page.waitForTimeout(500);
    return (await page.evaluate(() => window.frameCount)) - before;
  };

  await pong.title();
  expect(await framesInAWhile()).toBe(0);

  await pong.open('seed=1');
  expect(await framesInAWhile()).toBe(0);

  await page.keyboard.press('Space');
  expect(await framesInAWhile()).toBeGreaterThan(0);

  await page.keyboard.press('Escape');
  expect(await framesInAWhile()).toBe(0);
});

test('a lost graphics context pauses the game, and the court is drawn again when it is back', async ({
  page,
  pong,
}) => {
  await pong.play('seed=1');
  const canvas = page.locator('#stage canvas');

  // A page cannot make a 2D context fail, so this does what the browser does: wipes it, and says so.
  await canvas.dispatchEvent('contextlost');
  await expect(pong.heading('Paused')).toBeVisible();
  await canvas.evaluate((element) => element.getContext('2d').reset());
  expect((await drawnBox(page)).right).toBe(0);
  await canvas.dispatchEvent('contextrestored');

  expect((await drawnBox(page)).right).toBeGreaterThan(1200);
});

test('the screen is kept awake during play, and only then', async ({ page, pong }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  });
  const locks = () => page.evaluate(() => window.locks);

  await pong.open('seed=1');
  expect(await locks()).toBe(0);
  await page.keyboard.press('Space');
  expect(await locks()).toBe(1);
  await page.keyboard.press('Escape');
  expect(await locks()).toBe(0);
});

test('the game goes full screen and back', async ({ page, pong }) => {
  await pong.play('seed=1');
  await page.keyboard.press('Escape');

  for (const isFull of [true, false]) {
    await pong.button(isFull ? /^Full screen/ : 'Exit full screen').click();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
  }
});

test('the court keeps clear of a notch', async ({ page, pong }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 200, right: 40 } });

  await pong.open('seed=1');

  const floor = await page.locator('.floor').boundingBox();
  expect(floor.x).toBeGreaterThan(200);
  expect(floor.x + floor.width).toBeLessThan(1240);
});

for (const [reducedMotion, isStill] of [
  ['reduce', true],
  ['no-preference', false],
]) {
  test(`with motion set to ${reducedMotion}, the ball ${isStill ? 'leaves no' : 'leaves a'} trail`, async ({
    page,
    pong,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await pong.play('seed=1&left=human&right=human');
    await pong.until((view) => Math.abs(view.ball.x - 480) > 200);

    const opacityBehindBall = await page.locator('#stage canvas').evaluate((canvas) => {
      const { ball } = window.pong.view();
      const floor = document.querySelector('.floor').getBoundingClientRect();
      const [x, y] = [ball.x - ball.vx * 0.13, ball.y - ball.vy * 0.13].map((units) => (units * floor.width) / 960);
      return canvas.getContext('2d').getImageData(floor.x + x, floor.y + y, 1, 1).data[3];
    });
    await page.keyboard.press('Escape');

    expect(opacityBehindBall === 0).toBe(isStill);
    await expect(page.locator('#page .panel')).toHaveCSS('animation-name', isStill ? 'none' : 'slide-in');
  });
}
