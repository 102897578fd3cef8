import { expect, pongOn, test } from './pong.ts';

test('settings, controls and the match setup are there after a reload', async ({ page, pong }) => {
  await pong.title();
  await pong.button('Match setup').click();
  await page.getByRole('radio', { name: 'Basic' }).check();
  await page.getByRole('radio', { name: '5', exact: true }).check();
  await page.keyboard.press('Escape');
  await pong.button('Settings').click();
  await page.getByRole('radiogroup', { name: 'Player 1 paddle' }).getByRole('radio', { name: 'Huge' }).check();
  await pong.button('Controls').click();
  await pong.button('Add a control for Player 1 up').click();
  await page.keyboard.press('KeyQ');
  await expect(pong.button('Remove Q from Player 1 up')).toBeVisible();

  await pong.title();
  await expect(pong.button(/^Play/)).toContainText('Basic · to 5');
  await page.keyboard.press('Space');
  await page.keyboard.down('KeyQ');

  await pong.until(({ left }) => left.height === 200 && left.y === 100);
});

test('two tabs lose none of each other’s records', async ({ page, pong, context }) => {
  const otherTab = await context.newPage();
  const other = pongOn(otherTab);
  await context.clock.install();
  await Promise.all([pong.open('rules=basic&seed=3&right=cpu-5'), other.open('rules=basic&seed=3&right=cpu-5')]);

  for (const tab of [page, otherTab]) await tab.keyboard.press('Space');
  while ((await pong.view()).status !== 'GameOver' || (await other.view()).status !== 'GameOver') {
    await context.clock.runFor(1000);
  }

  await expect(async () => {
    await pong.title();
    await pong.button('Records').click();
    await expect(page.getByRole('row', { name: 'Legend 0 2' })).toBeVisible({ timeout: 1000 });
  }).toPass();
});

for (const [fault, sabotage] of Object.entries({
  blocked() {
    const refuse = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get: refuse });
  },
  full() {
    for (let size = 1 << 22, count = 0; size > 0; count++) {
      try {
        localStorage.setItem(String(count), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`with storage ${fault}, the game says so and plays`, async ({ page, pong }) => {
    await page.addInitScript(`(function ${sabotage.toString()})()`);
    await pong.title();

    await pong.button('Two players').click();
    await expect(page.getByRole('alert')).toContainText('Storage is blocked or full');
    await page.keyboard.press('Space');

    await pong.until((view) => view.tick > 0);
  });
}

test('corrupt settings are set aside, and the game says so', async ({ page, pong }) => {
  await pong.title();
  await page.evaluate(() => localStorage.setItem('ddd-pong.settings', '{"version":1,"da'));

  await pong.open('seed=1');

  await expect(page.getByRole('alert')).toContainText('settings could not be read');
  expect(await page.evaluate(() => localStorage.getItem('ddd-pong.settings-set-aside'))).toBe('{"version":1,"da');
});
