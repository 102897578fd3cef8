import { expect, test } from './pong.ts';

const BUTTONS = { A: 0, B: 1, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Stands in for the browser's Gamepad API, which no test can plug a real pad into. */
function installPads() {
  const pads = [null, null, null, null];
  let onPoll = () => {};
  // Only a poll that began after a press has seen it.
  navigator.getGamepads = () => (setTimeout(onPoll), pads);
  window.rumbles = [];
  window.pads = {
    plug(index) {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const vibrationActuator = { playEffect: async (kind) => window.rumbles.push(kind) };
      pads[index] = {
        index,
        id: 'Pad',
        connected: true,
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons,
        vibrationActuator,
      };
      dispatchEvent(new Event('gamepadconnected'));
    },
    unplug(index) {
      pads[index] = null;
      dispatchEvent(new Event('gamepaddisconnected'));
    },
    push: (index, y) => (pads[index].axes[1] = y),
    async press(button) {
      for (const value of [1, 0]) {
        pads[0].buttons[button] = { pressed: value > 0, value };
        await new Promise((resolve) => (onPoll = resolve));
      }
    },
  };
}

test.beforeEach(({ page }) => page.addInitScript(installPads));

async function press(page, names) {
  for (const name of names.split(' ')) await page.evaluate((button) => window.pads.press(button), BUTTONS[name]);
}

test('a pad alone sets up a match, changes a setting, rebinds, plays and pauses', async ({ page, pong }) => {
  await pong.title();
  await page.evaluate(() => window.pads.plug(0));

  await press(page, 'Down Down Down A');
  await expect(pong.heading('Settings')).toBeVisible();
  await expect(page.locator('.legend')).toContainText('A Choose');
  await press(page, 'Right Down Down Left');
  await expect(page.locator('html')).toHaveAttribute('data-theme', '1972');
  await expect(page.getByRole('slider')).toHaveValue('60');

  await press(page, 'Up Up Up A A Start');
  await expect(pong.heading('Pad 1 Start is already Start and Pause')).toBeVisible();
  await press(page, 'B B B');
  await expect(pong.button('Settings')).toBeFocused();

  await press(page, 'Up Up Right A');
  await expect(pong.heading('Match setup')).toBeVisible();
  await press(page, 'Up Up Right Down Down A');
  await pong.until((view) => view.status === 'Playing' && view.court.width === 800);

  await press(page, 'Start');
  await expect(pong.heading('Paused')).toBeVisible();
  await press(page, 'A');
  await pong.until((view) => !view.paused);
});

test('a resting stick does not drift, an unplugged pad pauses, and a new one takes the seat', async ({
  page,
  pong,
}) => {
  await pong.play('left=human&right=human&seed=7');
  await page.evaluate(() => (window.pads.plug(0), window.pads.push(0, 0.15)));
  await pong.ticks(20);
  expect((await pong.view()).left.y).toBe(270);

  await page.evaluate(() => window.pads.push(0, 0.4));
  await pong.until((view) => view.left.y > 280);
  await page.evaluate(() => window.pads.unplug(0));
  await expect(pong.heading('Paused')).toBeVisible();
  const { y } = (await pong.view()).left;

  await page.evaluate(() => window.pads.plug(2));
  await page.keyboard.press('Space');
  await pong.ticks(10);
  expect((await pong.view()).left.y).toBe(y);

  await page.evaluate(() => window.pads.push(2, -1));
  await pong.until((view) => view.left.y === 48);
  await expect.poll(() => page.evaluate(() => window.rumbles), { timeout: 15_000 }).toContain('dual-rumble');
});

test('a pad alone takes the coach’s offer, answers, moves and leaves', async ({ page, pong }) => {
  await pong.title();
  await page.evaluate(() => window.pads.plug(0));

  await press(page, 'Up A');
  await expect(pong.button(/^Teach me$/)).toBeFocused();
  await press(page, 'A');
  await page.evaluate(() => window.pads.push(0, -1));
  await expect(page.getByText('all the way to the bottom')).toBeVisible();
  await page.evaluate(() => window.pads.push(0, 0));

  await press(page, 'Start Down Right A');
  await expect(pong.heading('Training')).toBeVisible();
});
