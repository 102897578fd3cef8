import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './pong.ts';
import { test as onlineTest } from './servers.ts';

/** Follows the Screen Wake Lock specification: a hidden page loses its locks, and is refused new ones. */
function installWakeLock() {
  const held = new Set();
  let isHidden = false;
  Object.defineProperty(document, 'hidden', { get: () => isHidden });
  Object.defineProperty(document, 'visibilityState', { get: () => (isHidden ? 'hidden' : 'visible') });

  window.system = {
    requests: 0,
    isSavingBattery: false,
    locks: () => held.size,
    takeLocksBack: () => held.forEach((sentinel) => void sentinel.release()),
    hideTab(hide) {
      isHidden = hide;
      if (hide) window.system.takeLocksBack();
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    },
  };

  navigator.wakeLock.request = async () => {
    window.system.requests++;
    if (isHidden || window.system.isSavingBattery) throw new DOMException('Refused', 'NotAllowedError');
    const sentinel = Object.assign(new EventTarget(), {
      released: false,
      async release() {
        sentinel.released = true;
        if (held.delete(sentinel)) sentinel.dispatchEvent(new Event('release'));
      },
    });
    held.add(sentinel);
    return sentinel;
  };
}

const expectLocks = (page, count) =>
  expect.poll(() => page.evaluate(() => window.system.locks()), { timeout: 15_000 }).toBe(count);

test.describe(() => {
  test.beforeEach(({ page }) => page.addInitScript(installWakeLock));

  test('the wake lock is taken again when the system takes it back', async ({ page, pong }) => {
    await pong.play('left=cpu-5&right=cpu-5&seed=1');
    await expectLocks(page, 1);

    await page.evaluate(() => window.system.takeLocksBack());

    await expectLocks(page, 1);
  });

  test('a refused wake lock is not asked for on every frame', async ({ page, pong }) => {
    await pong.open('left=cpu-5&right=cpu-5&seed=1');
    await page.evaluate(() => (window.system.isSavingBattery = true));

    await page.keyboard.press('Space');
    await pong.ticks(120);

    expect(await page.evaluate(() => window.system.requests)).toBeLessThan(5);
  });

  test('the screen is kept awake while a replay plays, and not while it is paused', async ({ page, pong }) => {
    await page.goto(`/#replay=${readFileSync('tests/golden/modern.pong').toString('base64url')}`);
    await pong.until((view) => view.tick > 240);
    await expectLocks(page, 1);

    await page.keyboard.press('KeyP');
    await expectLocks(page, 0);
    await page.keyboard.press('KeyP');
    await expectLocks(page, 1);
  });
});

onlineTest('the wake lock is taken again when the tab of an online match is shown', async ({ serve, visit }) => {
  onlineTest.setTimeout(90_000);
  const host = await visit(`${(await serve()).url}?room=new`);
  await host.page.waitForURL(/room=\w{20}$/);
  const friend = await visit(host.page.url());
  await friend.page.evaluate(installWakeLock);
  for (const player of [host, friend]) await player.button(/^Ready/).click();
  await friend.until((view) => view.tick > 0);
  await expectLocks(friend.page, 1);

  await friend.page.evaluate(() => window.system.hideTab(true));
  await expectLocks(friend.page, 0);
  await friend.page.evaluate(() => window.system.hideTab(false));

  await expectLocks(friend.page, 1);
});
