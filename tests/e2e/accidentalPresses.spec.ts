import { aMap, aReplay } from './files.ts';
import { expect, test } from './pong.ts';

// A control that has just appeared ignores the rest of the gesture that showed it.
// The page's clock stands still between the two halves of a gesture, so that a slow machine cannot separate them.

async function middleOf(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function twice(page, press, ms, settle = async () => undefined) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 700));
  await press();
  await settle();
  await page.clock.runFor(ms);
  await press();
  await page.clock.resume();
  await page.waitForTimeout(900);
}

test.beforeEach(({ page }) => page.clock.install());

test.describe('in a list of three replays', () => {
  test.beforeEach(async ({ page, pong }) => {
    await pong.title();
    await pong.press('Replays');
    await pong.drop(aReplay(1), aReplay(2), aReplay(3));
    await pong.press('Dismiss');
    for (let row = 0; row < 3; row++) await pong.button(/^Keep/).nth(row).click();
    await expect(page.locator('[aria-pressed=true]')).toHaveCount(0);
  });

  for (const row of [0, 1]) {
    test(`a double click on row ${row + 1} deletes one, and that can be undone`, async ({ page, pong }) => {
      const entries = page.locator('.entry');
      const before = await entries.allTextContents();
      const point = await middleOf(pong.button(/^Delete/).nth(row));

      await twice(
        page,
        () => page.mouse.click(...point),
        180,
        () => expect(entries).toHaveCount(2),
      );
      await expect(entries).toHaveText(before.toSpliced(row, 1));
      await expect(pong.button(/^Delete/).nth(row)).toBeFocused();

      await pong.press('Undo');
      await expect(entries).toHaveCount(3);
      await pong.title();
      await pong.press('Replays');
      await expect(entries).toHaveText(before);
    });
  }

  test('a deletion can still be undone after a look at another replay', async ({ page, pong }) => {
    await pong.press(/^Delete/, /^Rookie/, /^Back/, 'Undo');

    await expect(page.locator('.entry')).toHaveCount(3);
  });

  test('a double Enter deletes one, and opens no other', async ({ page, pong }) => {
    await pong
      .button(/^Delete/)
      .first()
      .focus();

    await twice(
      page,
      () => page.keyboard.press('Enter'),
      150,
      () => expect(page.locator('.entry')).toHaveCount(2),
    );

    await expect(page.locator('.entry')).toHaveCount(2);
  });
});

test.describe('on a phone with no full screen', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a double tap on Pause only pauses', async ({ page, pong }) => {
    await page.addInitScript(() => Object.defineProperty(document, 'fullscreenEnabled', { value: false }));
    await pong.play('seed=1');
    await pong.ticks(60);
    const point = await middleOf(pong.button('Pause'));

    await twice(page, () => page.touchscreen.tap(...point), 140);

    await expect(pong.heading('Paused')).toBeVisible();
    expect((await pong.view()).tick).toBeGreaterThan(60);
  });

  test('as one player pauses, the other’s tap on the court does not start the match again', async ({ page, pong }) => {
    await pong.play('left=human&right=human&seed=1');
    await pong.ticks(60);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 700));

    await pong.button('Pause').tap();
    await page.clock.runFor(300);
    const { x, y } = await pong.button('Start again').boundingBox();
    await page.touchscreen.tap(x + 40, y + 20);

    await expect(pong.heading('Paused')).toBeVisible();
    expect((await pong.view()).tick).toBeGreaterThan(60);
  });

  test('a double tap on any button of the title opens its screen and changes nothing there', async ({ page, pong }) => {
    await pong.title();
    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    const before = await stored();

    for (const name of ['Match setup', 'Settings', 'Training', 'Records', 'Replays']) {
      const point = await middleOf(pong.button(name));
      await twice(
        page,
        () => page.touchscreen.tap(...point),
        140,
        () => pong.heading(name).waitFor(),
      );
      await expect(pong.heading(name)).toBeVisible();
      await pong.press(/^Back/);
    }

    expect(await stored()).toBe(before);
  });
});

test('a double click on a key removes that key alone, and that can be undone', async ({ page, pong }) => {
  await pong.title();
  await pong.press('Settings', 'Controls');
  const point = await middleOf(pong.button('Remove W from Player 1 up'));
  const chips = await pong.button(/^Remove/).count();

  await twice(page, () => page.mouse.click(...point), 60);

  await expect(pong.button(/^Remove/)).toHaveCount(chips - 1);
  await expect(pong.notices).toContainText('Removed W from Player 1 up, which now has no key');
  await pong.press('Undo');
  await expect(pong.button('Remove W from Player 1 up')).toBeVisible();
});

test('a button that stays where it is takes quick presses', async ({ page, pong }) => {
  await pong.title();
  await pong.drop(aReplay(1));
  await page.getByRole('slider').fill('500');
  await pong.press('Pause');
  const { tick } = await pong.view();

  await pong.button('Step forward').click({ clickCount: 3 });

  expect((await pong.view()).tick).toBe(tick + 3);
});

for (const [name, press] of Object.entries({
  Space: (page) => page.keyboard.press('Space'),
  Enter: (page) => page.keyboard.press('Enter'),
  Escape: (page) => page.keyboard.press('Escape'),
  'a click': async (page) => {
    const { x, y } = await page.getByRole('button', { name: 'Rematch' }).boundingBox();
    await page.mouse.click(x + 40, y + 20);
  },
})) {
  test(`${name} as the last point lands leaves the result visible, and works a moment later`, async ({
    page,
    pong,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await pong.play('rules=basic&seed=3&right=cpu-5');
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 700));
    while ((await pong.view()).status !== 'GameOver') await page.clock.runFor(200);

    await press(page);
    await expect(pong.heading('Legend wins')).toBeVisible();

    await page.clock.runFor(1000);
    await press(page);
    await expect(pong.heading('Legend wins')).toBeHidden();
  });
}

test('Space as a drill ends leaves its score visible', async ({ page, pong }) => {
  await pong.title();
  await pong.press('Training', 'Survive', 'Start');
  await page.keyboard.down('KeyW');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 700));
  while (!(await page.getByText('You scored').count())) await page.clock.runFor(200);

  await page.keyboard.press('Space');

  await expect(page.getByText('You scored')).toBeVisible();
});

test('a double Enter on Add binds nothing, and one on a new name only renames', async ({ page, pong }) => {
  await pong.title();
  await pong.press('Settings', 'Controls');
  await pong.button('Add a control for Pause').focus();
  await twice(page, () => page.keyboard.press('Enter'), 100);
  await expect(page.getByText('Press a key or a gamepad control')).toBeVisible();

  await pong.title();
  await pong.drop(aMap('maze.tmj', 1));
  await pong.press(/^Keep$/, 'Match setup', 'Change arena', 'Rename maze');
  await page.getByRole('textbox').fill('cave');
  await twice(
    page,
    () => page.keyboard.press('Enter'),
    100,
    () => pong.button('Rename cave').waitFor(),
  );
  await expect(pong.button('Rename cave')).toBeVisible();
});

test('a room is not left by a double Escape, nor by a dropped file without a warning', async ({ page, pong }) => {
  await page.goto('/?room=new');
  await pong.button('Copy link').waitFor();
  await pong.drop(aReplay(1));
  await expect(page.getByText('Taking over leaves your online room')).toBeVisible();

  await twice(page, () => page.keyboard.press('Escape'), 150);
  await expect(pong.button('Copy link')).toBeVisible();

  await pong.drop(aMap('maze.tmj', 1));
  await expect(page.getByText('Playing it now leaves your online room')).toBeVisible();
  await expect(pong.button(/^Keep$/)).toBeFocused();
  await pong.press('Keep and play');
  await expect(page).toHaveURL('/');
});
