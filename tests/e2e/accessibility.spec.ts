import { expectNoViolations } from './axe.ts';
import { expect, test } from './pong.ts';

for (const [theme, viewport] of Object.entries({
  Modern: { width: 1280, height: 720 },
  1972: { width: 360, height: 640 },
  Contrast: { width: 844, height: 390 },
})) {
  test(`axe finds nothing on any screen in the ${theme} theme, and each has the focus`, async ({ page, pong }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const visit = async (button, heading) => {
      await pong.button(button).first().click();
      await expect(pong.heading(heading).first()).toBeAttached();
      await expectNoViolations(page);
    };

    await page.goto('/?seed=x');
    await pong.button('Settings').click();
    await page.getByRole('radio', { name: theme }).check();
    await expectNoViolations(page);
    await visit('Controls', 'Controls');
    await visit('Reset all', 'Reset every control?');
    await visit('Cancel', 'Controls');
    await visit('Add a control for Pause', 'Pause');
    await page.keyboard.press('KeyW');
    await expect(pong.heading('W is already Player 1 up')).toBeVisible();
    await expectNoViolations(page);

    await page.goto('/?seed=x');
    await expectNoViolations(page);
    await visit('Records', 'Records');
    await visit('Back', 'ddd-pong');
    await visit('Match setup', 'Match setup');
    await visit('Back', 'ddd-pong');
    await visit('Two players', 'Player 1 against Player 2');
    await visit('Pause', 'Paused');

    await pong.finishMatch();
    await expectNoViolations(page);
    await visit('Watch replay', 'Replay');
    await visit('Share', 'Share this match');
    for (const name of [/^Back/, /^Back/, 'Quit to title']) await pong.button(name).click();
    await visit('Replays', 'Replays');

    const fault = { contentType: 'text/javascript', body: 'throw new Error("on purpose")' };
    await page.route('**/assets/fault.js', (route) => route.fulfill(fault));
    await page.addScriptTag({ url: 'assets/fault.js' });
    await expect(pong.button('Restart')).toBeVisible();
    await expectNoViolations(page);
    expect(pong.faults.splice(0)).toEqual(['on purpose']);
  });
}

test('by keyboard and accessibility tree alone, a match is started, paused and finished', async ({ page, pong }) => {
  await page.clock.install();
  await pong.title();
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await page.getByRole('status').evaluate((region) => {
    window.announced = [];
    new MutationObserver((changes) => window.announced.push(...changes.map(() => region.textContent))).observe(region, {
      childList: true,
    });
  });

  await press('Tab Tab Enter');
  await expect(pong.heading('Match setup')).toBeVisible();
  await press('ArrowUp ArrowLeft ArrowLeft ArrowLeft Tab Enter');
  await expect(page.getByRole('application', { name: 'You against Rookie, first to 3' })).toBeFocused();

  await page.keyboard.down('ArrowUp');
  await pong.until((view) => view.left.y === 48);
  await press('Escape');
  await expect(pong.button('Resume')).toBeFocused();
  await press('Enter');
  while ((await pong.view()).status !== 'GameOver') await page.clock.runFor(1000);

  await expect(pong.button('Rematch')).toBeFocused();
  const { left, right } = await pong.view();
  const all = await page.evaluate(() => window.announced);
  const announced = all.filter((words) => words.length > 1);
  expect(all.filter((words) => words.length === 1)).toEqual(['3', '2', '1']);
  expect(announced).toHaveLength(left.score + right.score);
  expect(announced[0]).toMatch(/^(You score\. You 1, Rookie 0|Rookie scores\. You 0, Rookie 1)\.$/);
  expect(announced.at(-2)).toContain('Match point.');
  expect(announced.at(-1)).toMatch(/^(You win|Rookie wins), \d+ to \d+\.$/);
});
