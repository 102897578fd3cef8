import { expect, test } from './pong.ts';

const TWO_PLAYERS = 'left=human&right=human&seed=1';

test('two players share one keyboard', async ({ page, pong }) => {
  await pong.title();
  await pong.button('Two players').click();
  await page.keyboard.press('Space');

  await page.keyboard.down('KeyW');
  await page.keyboard.down('ArrowDown');

  await pong.until(({ left, right }) => left.y === 48 && right.y === 492);
  expect((await pong.view()).status).toBe('Playing');
});

test('a tap within one frame moves the paddle by the next', async ({ page, pong }) => {
  await pong.play(TWO_PLAYERS);

  const y = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'KeyS' }));
    await new Promise(requestAnimationFrame);
    return window.pong.view().left.y;
  });

  expect(y).toBe(275);
});

test('keys go by their place, and the help shows the letter printed on them', async ({ page, pong }) => {
  await pong.open(TWO_PLAYERS);
  const browser = await page.context().newCDPSession(page);

  await browser.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z', windowsVirtualKeyCode: 90 });
  await expect(page.locator('.hint.left kbd')).toHaveText(['Z', 'S']);

  await page.keyboard.press('Space');
  await pong.until((view) => view.left.y < 200);
});

test('the help shows the layout that the browser reports', async ({ page, pong }) => {
  await page.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z']])));

  await pong.open(TWO_PLAYERS);

  await expect(page.locator('.hint.left kbd')).toHaveText(['Z', 'S']);
});

test('a key released in another window leaves the paddle still', async ({ page, pong }) => {
  await pong.play(TWO_PLAYERS);
  await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyS' }));
    await new Promise(requestAnimationFrame);
    dispatchEvent(new Event('blur'));
  });
  const { left, paused } = await pong.view();
  expect([paused, left.y > 270]).toEqual([true, true]);

  await page.keyboard.press('Space');
  await pong.ticks(30);

  expect((await pong.view()).left.y).toBe(left.y);
});

test('shortcuts, spare keys and text fields are left to the browser', async ({ page, pong }) => {
  await pong.play(TWO_PLAYERS);
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.code));
    document.body.append(document.createElement('input'));
  });

  for (const key of ['Control+KeyS', 'Alt+KeyP', 'KeyQ', 'F2', 'ArrowUp']) await page.keyboard.press(key);
  await page.locator('input').pressSequentially('wasp s');

  await expect(page.locator('input')).toHaveValue('wasp s');
  expect(await page.evaluate(() => window.taken)).toEqual(['ArrowUp']);
  expect(await pong.view()).toMatchObject({ paused: false, left: { y: 270 } });
});
