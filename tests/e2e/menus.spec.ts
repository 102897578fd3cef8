import { expect, test } from './pong.ts';

const option = (page, group, name) => page.getByRole('radiogroup', { name: group }).getByRole('radio', { name });

test('the settings can be reset, which leaves the keys and can be undone', async ({ page, pong }) => {
  await pong.title();
  await pong.press('Settings', 'Controls', 'Remove P from Pause', 'Back');
  await option(page, 'Game speed', '50%').check();
  await option(page, 'Theme', '1972').check();

  await pong.press('Reset settings', 'Reset settings');
  await expect(option(page, 'Game speed', '100%')).toBeChecked();
  await expect(option(page, 'Theme', 'Modern')).toBeChecked();

  await pong.press('Undo');
  await expect(option(page, 'Game speed', '50%')).toBeChecked();
  await pong.press('Controls');
  await expect(pong.button(/^Remove .* from Pause/)).toHaveCount(3);
});

test('the adaptive CPU has one name everywhere', async ({ page, pong }) => {
  await pong.title();
  await pong.press('Match setup');
  await option(page, 'Right side', /^Auto/).check();
  await pong.press('Back');
  await expect(pong.button(/^Play/)).toContainText('You v Auto');

  await pong.press('Records');
  await expect(page.getByRole('row', { name: 'Auto 0 0' })).toBeVisible();
});

test('moving a player’s only key says so first, and moving a spare one does not', async ({ page, pong }) => {
  await pong.title();
  await pong.press('Settings', 'Controls', 'Add a control for Player 1 up');
  await page.keyboard.press('ArrowUp');
  await expect(page.getByText('Moving it leaves Player 2 up with no key')).toBeVisible();

  await pong.press('Cancel', 'Add a control for Player 1 up');
  await page.keyboard.press('KeyP');
  await expect(pong.heading('P is already Pause')).toBeVisible();
  await expect(page.getByText('Moving it leaves')).toHaveCount(0);
});

test('a click on "Press a key" does not start the match that is paused behind it', async ({ page, pong }) => {
  await pong.open('seed=1');
  await page.keyboard.press('Escape');
  await pong.press('Settings', 'Controls', 'Add a control for Pause');

  await page.getByText('Press a key or a gamepad control').click();

  expect((await pong.view()).status).toBe('Start');
});

for (const key of ['Control', 'Alt+KeyQ', 'F2']) {
  test(`${key} at "Press a key" is refused with the reason`, async ({ page, pong }) => {
    await pong.title();
    await pong.press('Settings', 'Controls', 'Add a control for Pause');

    await page.keyboard.press(key);
    await expect(page.getByText('belong to the browser')).toBeVisible();

    await page.keyboard.press('KeyQ');
    await expect(pong.button('Remove Q from Pause')).toBeVisible();
  });
}

for (const [width, height] of [
  [1366, 650],
  [1920, 1080],
  [750, 342],
  [390, 664],
]) {
  test(`at ${width}x${height} the arrows reach every row of Controls and its buttons, either way`, async ({
    page,
    pong,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await pong.title();
    await pong.press('Settings', 'Controls');

    for (const key of ['ArrowDown', 'ArrowUp']) {
      const rows = new Set();
      for (let press = 0; press < 30; press++) {
        await page.keyboard.press(key);
        rows.add(
          await page.evaluate(() =>
            document.activeElement.closest('.chips, .button-row').firstChild.outerHTML.replace(/ data-[^ >]+/g, ''),
          ),
        );
      }
      expect(rows.size).toBe(11);
    }
  });
}

test('a screen that cannot be downloaded says so each time, and is not waited for', async ({ page, pong }) => {
  await page.route('**/menusModule-*.js', (route) => route.abort());
  await pong.title();

  for (const name of ['Settings', 'Records']) {
    await pong.press(name);
    await expect(pong.notices).toContainText('did not load');
    await expect(pong.button(/^Play/)).toBeVisible();
    await pong.press('Dismiss');
  }
});

for (const [group, name] of [
  ['Game speed', '85%'],
  ['Player 1 paddle', 'Large'],
]) {
  test(`results with ${group} at ${name} are marked as assisted`, async ({ page, pong }) => {
    await page.clock.install();
    await pong.title();
    await pong.press('Settings');
    await option(page, group, name).check();

    await pong.play('rules=basic&seed=3&right=cpu-5');
    await pong.playOut();
    await expect(page.getByText('Assisted')).toBeVisible();
    await pong.press('Quit to title', 'Records');

    for (const row of ['Legend 0 0', 'Legend, assisted 0 1', 'Basic – –', /^Basic, assisted \d/])
      await expect(page.getByRole('row', { name: row })).toBeVisible();
  });
}

test('a result has a name beside each number, as has a pause', async ({ page, pong }) => {
  await page.clock.install();
  await pong.play('rules=basic&seed=3&left=cpu-5&right=human');
  await pong.press('Pause');
  await expect(page.locator('.final-score')).toHaveText('Legend 0 – 0 You');

  await pong.press('Resume');
  await pong.playOut();
  await expect(page.locator('.final-score')).toHaveText('Legend 3 – 0 You');
});

test('in forced colours the chosen option has an edge of its own', async ({ page, pong }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await pong.title();
  await pong.press('Settings');
  const labels = page.getByRole('radiogroup', { name: 'Sound' }).locator('label');
  await expect(labels).toHaveCount(2);

  const [muted, on] = await labels.evaluateAll((both) => both.map((label) => getComputedStyle(label).borderColor));

  expect(on).not.toBe(muted);
});

test('a rung that is started again still leads back to training', async ({ pong }) => {
  await pong.title();
  await pong.press('Training', '1. Rookie', 'Pause', 'Start again', 'Pause', 'Back to training');

  await expect(pong.heading('Training')).toBeVisible();
});
