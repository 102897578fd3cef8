import { expectNoViolations } from './axe.ts';
import { expect, test } from './pong.ts';

const bubbleOn = (page) => page.locator('.bubble').getByRole('status');

test('a first-time player is offered the coach once', async ({ page, pong }) => {
  await pong.title();
  await expect(page.getByText('I can coach you')).toBeVisible();

  await pong.title();
  await expect(pong.button(/^Play/)).toBeFocused();
  await expect(page.getByText('I can coach you')).toHaveCount(0);
});

test('by keyboard and by ear, the coach teaches, can be skipped, and opens a first match', async ({ page, pong }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await pong.title();
  await pong.button('Yes').click();
  await expect(pong.button(/^Teach me$/)).toBeFocused();
  await expectNoViolations(page);

  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(bubbleOn(page)).toContainText('The beeps are the ball');
  await page.keyboard.press('Space');
  await expect(page.getByRole('application')).toBeFocused();
  await expectNoViolations(page);

  for (const [key, next] of [
    ['ArrowUp', 'all the way to the bottom'],
    ['KeyS', 'send you some balls'],
  ]) {
    await page.keyboard.down(key);
    await expect(bubbleOn(page)).toContainText(next);
    await page.keyboard.up(key);
  }
  for (const next of ['Now aiming', 'the slice', 'first match']) {
    await page.keyboard.press('Escape');
    await pong.button('Skip this').click();
    await expect(bubbleOn(page)).toContainText(next);
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application', { name: 'You against Rookie, first to 5' })).toBeFocused();
});

test('tutorial steps that are skipped are not passed', async ({ page, pong }) => {
  await pong.title();
  await pong.press('Training', 'Tutorial', /^Teach me$/);
  for (let step = 0; step < 4; step++) {
    await page.keyboard.press('Escape');
    await pong.press('Skip this');
  }
  await pong.press('Drills first');

  await expect(pong.button('Tutorial')).toHaveText('Tutorial Move, return, aim, slice');
});

test("the bubble follows the coach's paddle, and a drill's result is saved", async ({ page, pong }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await pong.title();
  for (const name of ['Training', 'Ball machine', 'Start']) await pong.button(name).click();

  const places = [];
  while (!(await pong.button('Again').count())) {
    await page.clock.runFor(1500);
    const anchor = await page
      .locator('.speech')
      .evaluate((speech) => [Number(speech.style.getPropertyValue('--anchor')), window.pong.view().right.y - 270]);
    expect(Math.abs(anchor[0] - anchor[1])).toBeLessThan(6);
    places.push((await page.locator('.bubble').boundingBox()).y);
  }
  expect(new Set(places).size).toBeGreaterThan(5);
  const [, score] = /You scored (\d+)/.exec(await bubbleOn(page).textContent());
  await pong.button('Back').click();
  await expectNoViolations(page);

  await pong.title();
  await pong.button('Training').click();
  await expect(pong.button('Ball machine')).toContainText(`Best ${score}`);
  await pong.button('7. Legend').click();
  await expect(page.getByRole('application', { name: 'You against Legend, first to 5' })).toBeVisible();
});

test.describe('on a phone held upright', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the coach speaks of left and right, and is answered by touch', async ({ page, pong }) => {
    await pong.title();
    for (const name of ['Yes', /^Teach me$/]) await pong.button(name).tap();

    await expect(bubbleOn(page)).toContainText('by the left wall');
    await page.touchscreen.tap(30, 500);
    await expect(bubbleOn(page)).toContainText('all the way to the right');
    await page.touchscreen.tap(330, 500);
    await expect(pong.button('Ready')).toBeInViewport({ ratio: 1 });
  });
});
