import { expect, test } from './pong.ts';

const BUTTONS = { A: 0, B: 1, X: 2, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Stands in for the browser's Gamepad API, which no test can plug a real pad into. */
function installPads() {
  const pads = Array.from({ length: 6 }, () => null);
  let onPoll = () => {};
  // Only a poll that began after a press has seen it.
  navigator.getGamepads = () => (setTimeout(onPoll), pads);
  window.rumbles = [];
  window.pads = {
    plug(index, { down = -1, buttonCount = 17, ...device } = {}) {
      const buttons = Array.from({ length: buttonCount }, (_, at) => ({ pressed: at === down, value: +(at === down) }));
      const vibrationActuator = { playEffect: async (kind, effect) => window.rumbles.push({ index, kind, ...effect }) };
      pads[index] = {
        index,
        id: 'Pad',
        connected: true,
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons,
        vibrationActuator,
        ...device,
      };
      dispatchEvent(new Event('gamepadconnected'));
    },
    unplug(index) {
      pads[index] = null;
      dispatchEvent(new Event('gamepaddisconnected'));
    },
    push: (index, y) => (pads[index].axes[1] = y),
    release: (index, button) => (pads[index].buttons[button] = { pressed: false, value: 0 }),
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

/** Plugs in a pad and waits until the game, which loads its gamepad code only then, has read it. */
async function plugIn(page) {
  await page.evaluate(() => window.pads.plug(0));
  await press(page, 'X');
  await expect(page.locator('html')).toHaveAttribute('data-device', 'gamepad');
}

test('a pad alone sets up a match, changes a setting, rebinds, plays and pauses', async ({ page, pong }) => {
  await pong.title();
  await plugIn(page);

  await press(page, 'Down Down Down A');
  await expect(pong.heading('Settings')).toBeVisible();
  await expect(page.locator('.menu-hints')).toContainText('A Choose');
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

test('a resting stick does not drift, an unplugged pad pauses, and a new one takes the slot', async ({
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
  await expect.poll(() => page.evaluate(() => window.rumbles[0]?.index), { timeout: 15_000 }).toBe(2);
});

test('a pad alone takes the coach’s offer, answers, moves and leaves', async ({ page, pong }) => {
  await pong.title();
  await plugIn(page);

  await press(page, 'Up A');
  await expect(pong.button(/^Teach me$/)).toBeFocused();
  await press(page, 'A');
  await page.evaluate(() => window.pads.push(0, -1));
  await expect(page.getByText('all the way to the bottom')).toBeVisible();
  await page.evaluate(() => window.pads.push(0, 0));

  await press(page, 'Start Down Right A');
  await expect(pong.heading('Training')).toBeVisible();
});

test('gamepad code is fetched only for a pad, and a press made during the download counts', async ({ page, pong }) => {
  const downloads = [];
  await page.route('**/gamepadModule-*.js', (route) => void downloads.push(route));
  await pong.open('seed=1');
  expect(downloads).toEqual([]);

  await page.evaluate((down) => window.pads.plug(0, { down }), BUTTONS.A);
  await page.evaluate((button) => window.pads.release(0, button), BUTTONS.A);
  await expect.poll(() => downloads.length).toBe(1);
  await downloads[0].continue();

  await pong.until((view) => view.status === 'Playing');
});

test('of many presses during a long download, only the first counts', async ({ page, pong }) => {
  const download = new Promise((resolve) => void page.route('**/gamepadModule-*.js', resolve));
  await pong.open('seed=1');
  await page.evaluate(() => window.pads.plug(0));

  await press(page, 'Start Start');
  await press(page, 'X '.repeat(40).trim());
  await (await download).continue();

  await pong.until((view) => view.tick > 10 && !view.paused);
});

test('a pad that was there before the page loaded works', async ({ page, pong }) => {
  await page.addInitScript(`(${installPads.toString()})(); window.pads.plug(0);`);
  await pong.play('left=human&right=human&seed=7');

  await page.evaluate(() => window.pads.push(0, -1));

  await pong.until((view) => view.left.y === 48);
});

test('a headset, pedals and a stuck button take no slot from two real pads', async ({ page, pong }) => {
  await pong.play('left=human&right=human&seed=7');
  await page.evaluate((down) => {
    window.pads.plug(0, { mapping: '', axes: [], buttonCount: 3 });
    window.pads.plug(1, { mapping: '', axes: [-1, 1, -1] });
    window.pads.plug(2, { down });
    window.pads.plug(3);
    window.pads.plug(4);
  }, BUTTONS.Start);

  await page.evaluate(() => window.pads.push(4, -1));
  await pong.until((view) => view.left.y === 48);
  await page.evaluate(() => window.pads.push(3, 1));
  await pong.until((view) => view.right.y === 492);

  await page.evaluate(() => window.pads.unplug(0));
  expect(await pong.view()).toMatchObject({ paused: false, left: { y: 48 } });
});

test('a worn stick that settles at 0.24 after a push leaves the paddle still', async ({ page, pong }) => {
  await pong.play('left=human&right=human&seed=7');
  await page.evaluate(() => (window.pads.plug(0), window.pads.push(0, -1)));
  await pong.until((view) => view.left.y === 48);
  await page.evaluate(() => window.pads.push(0, 0.35));
  await pong.until((view) => view.left.y > 48);

  await page.evaluate(() => window.pads.push(0, 0.24));
  await pong.ticks(10);
  const { y } = (await pong.view()).left;
  await pong.ticks(60);

  expect(y).toBeLessThan(492);
  expect((await pong.view()).left.y).toBe(y);
});

test('only the pad of the player who misses rumbles', async ({ page, pong }) => {
  test.setTimeout(90_000);
  await pong.open('left=human&right=human&rules=basic&seed=7');
  await plugIn(page);
  await page.evaluate(() => (window.pads.plug(1), window.pads.push(1, 1), window.pads.push(0, -1)));
  await page.keyboard.press('Space');

  await pong.until((view) => view.status === 'GameOver');

  const { left, right } = await pong.view();
  const rumbles = await page.evaluate(() => window.rumbles);
  const miss = { kind: 'dual-rumble', duration: 220, strongMagnitude: 0.9, weakMagnitude: 0.9 };
  const missesOn = (index) => rumbles.filter((rumble) => rumble.index === index && rumble.duration === miss.duration);
  expect([missesOn(0).length, missesOn(1).length]).toEqual([right.score, left.score]);
  expect(rumbles.at(-1)).toMatchObject(miss);
});
