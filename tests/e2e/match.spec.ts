import { expect, test } from './pong.ts';

test('a whole match is played with real keys, to a result and a rematch', async ({ page, pong }) => {
  test.setTimeout(120_000);
  await pong.open('left=human&right=human&rules=basic&seed=7');
  expect(await pong.view()).toMatchObject({ status: 'Start', tick: 0, paused: false });
  await page.keyboard.press('Space');

  // Left follows the ball and right stands still.
  let held;
  let hasReturned = false;
  for (let view = await pong.view(); view.status === 'Playing'; view = await pong.view()) {
    hasReturned ||= view.ball.vx > 0 && view.ball.x < 200;
    const gap = view.ball.y + view.ball.vy * 0.05 - view.left.y;
    const key = Math.abs(gap) < 15 ? undefined : gap < 0 ? 'KeyW' : 'KeyS';
    if (key === held) continue;
    if (held) await page.keyboard.up(held);
    if (key) await page.keyboard.down(key);
    held = key;
  }

  const { status, left, right } = await pong.view();
  expect([status, hasReturned, Math.max(left.score, right.score)]).toEqual(['GameOver', true, 3]);
  await expect(pong.heading(`Player ${left.score === 3 ? 1 : 2} wins`)).toBeVisible();
  await expect(page.getByText(`${left.score} – ${right.score}`)).toBeVisible();

  // The result ignores presses until it can have been seen.
  await pong.button('Rematch').hover();
  await page.keyboard.press('Space');
  expect(await pong.view()).toMatchObject({ status: 'Playing', left: { score: 0 }, right: { score: 0 } });
});

test('one press on the title starts a match against the CPU', async ({ page, pong }) => {
  await page.goto('/');
  await expect(pong.button(/^Play/)).toBeFocused();
  expect(await pong.view()).toBeUndefined();

  await page.keyboard.press('Space');

  await pong.until((view) => view.status === 'Playing' && view.ball.vx !== 0);
  await expect(page.getByRole('application', { name: 'You against Rookie, first to 11' })).toBeFocused();
});

test('Escape and P pause, and Space resumes after a countdown', async ({ page, pong }) => {
  await pong.play('seed=1');

  for (const key of ['Escape', 'KeyP']) {
    await page.keyboard.press(key);
    await expect(pong.heading('Paused')).toBeVisible();
    const paused = await pong.view();
    expect(paused.paused).toBe(true);

    await page.keyboard.press('Space');
    await expect(page.locator('.countdown')).toBeVisible();
    expect(await pong.view()).toEqual(paused);
    await pong.until((view, tick) => !view.paused && view.tick > tick, paused.tick);
  }
});

test('the countdown keeps clear of the ball', async ({ page, pong }) => {
  await page.clock.install();
  await pong.play('seed=2&left=cpu-5&right=cpu-5');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 700));

  const halves = new Set();
  for (let pause = 0; pause < 12; pause++) {
    await page.clock.runFor(2100);
    for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
    const { ball } = await pong.view();
    const floor = await page.locator('.floor').boundingBox();
    const disc = await page.locator('.countdown').boundingBox();
    const y = floor.y + (floor.height * ball.y) / 540;
    expect(y < disc.y || y > disc.y + disc.height).toBe(true);
    halves.add(ball.y > 270);
  }
  expect(halves.size).toBe(2);
});

test('a stall of two seconds neither jumps nor loses a point', async ({ page, pong }) => {
  await pong.play('seed=1');
  await pong.until((view) => view.ball.vx !== 0);

  const [before, after] = await page.evaluate(async () => {
    const first = window.pong.view();
    for (const end = performance.now() + 2000; performance.now() < end;);
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return [first, window.pong.view()];
  });

  expect(after.tick - before.tick).toBeLessThanOrEqual(12);
  await pong.until((view, tick) => view.tick > tick, after.tick);
});

test('a hidden tab is paused', async ({ page, pong }) => {
  await pong.play('seed=1');

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });

  await expect(pong.heading('Paused')).toBeVisible();
});

test('the view is a copy', async ({ page, pong }) => {
  await pong.open('seed=1');
  const before = await pong.view();

  await page.evaluate(() => {
    const view = window.pong.view();
    view.court.width = view.left.score = view.ball.x = 99;
  });

  expect(await pong.view()).toEqual(before);
});

test('a bad link opens the title and names the parameter, as text', async ({ page, pong }) => {
  await page.goto('/?left=human&rules=<b>tennis</b>');

  await expect(page.getByRole('alert')).toContainText('rules=<b>tennis</b>');
  await pong.button(/^Play/).click();
  await pong.until((view) => view.tick > 0);
});

test('an exception in a frame shows a message and a way to restart', async ({ page, pong }) => {
  await pong.play('seed=1');

  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fill = () => {
      throw new Error('out of ink');
    };
  });

  await expect(page.getByRole('dialog')).toContainText('out of ink');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(new Set(pong.faults.splice(0))).toEqual(new Set(['out of ink']));

  await pong.button('Restart').click();
  await pong.until((view) => view.status === 'Start');
});

test('a court that fails to load says so', async ({ page, pong }) => {
  await page.route('**/court-*.js', (route) => route.abort());

  await page.goto('/');

  await expect(pong.button('Restart')).toBeVisible();
  expect(pong.faults.splice(0)).toEqual([expect.stringContaining('assets/court-')]);
});

test('a match goes on when sound fails to load, and the player is told afterwards', async ({ page, pong }) => {
  await page.route('**/soundModule-*.js', (route) => route.abort());
  await pong.play('seed=1');
  await pong.ticks(60);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toContainText('Sound did not load');
  await pong.button('Settings').click();
  await expect(pong.heading('Settings')).toBeVisible();
});

test('two CPUs can be watched, and a link is forgotten once it has been left', async ({ page, pong }) => {
  await pong.play('seed=1');
  await page.keyboard.press('Escape');
  await pong.button('Quit to title').click();
  await expect(page).toHaveURL('/');

  await pong.button('Watch CPUs').click();

  await pong.until(({ left, right }) => left.y !== 270 && right.y !== 270);
});
