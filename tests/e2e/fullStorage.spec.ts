import { aMap, aReplay } from './files.ts';
import { expect, test } from './pong.ts';

const failWrites = (page) =>
  page.evaluate(() => {
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.delete = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });

const causes = {
  'a real quota is used up': async (page, origin) => {
    const browser = await page.context().newCDPSession(page);
    await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  },
  'every write throws': failWrites,
};

for (const [cause, fill] of Object.entries(causes)) {
  test.describe(`when ${cause}`, () => {
    test.beforeEach(async ({ page, pong, baseURL }) => {
      await page.goto('/icon.svg');
      if (fill !== failWrites) await fill(page, baseURL);
      await pong.title();
      if (fill === failWrites) await fill(page);
    });

    /** A warning stays through any number of screens, until it is dismissed. */
    async function expectWarning(pong, words) {
      await pong.press('Settings', 'Back', 'Records', 'Back');
      await expect(pong.notices).toContainText(words);
      await expect(pong.notices).not.toContainText('now in your');
      await pong.press('Dismiss');
      await expect(pong.notices).not.toContainText(words);
    }

    test('a kept map is not saved, and the game says so', async ({ pong }) => {
      await pong.drop(aMap('maze.tmj', 1));
      await pong.press(/^Keep$/);

      await expectWarning(pong, '“maze” could not be saved');
      await expect(pong.button(/^Play/)).toContainText('maze');
    });

    test('a dropped replay plays, and the game says that it is not saved', async ({ page, pong }) => {
      await pong.drop(aReplay(1));
      await expect(pong.notices).toContainText('cannot be saved');
      await page.getByRole('slider').waitFor();
      await expect(pong.button('Keep')).toHaveAttribute('aria-pressed', 'false');
      await pong.press(/^Back/);

      await expectWarning(pong, 'cannot be saved');
    });

    test('two dropped replays get a warning, and no success notice', async ({ pong }) => {
      await pong.drop(aReplay(1), aReplay(2));

      await expect(pong.notices).toHaveText(/^Replays cannot be saved[^]*link\.$/);
      await expectWarning(pong, 'cannot be saved');
    });

    test('the result of a match says that neither it nor its replay is saved', async ({ page, pong }) => {
      await page.clock.install();
      await pong.press(/^Play/);
      await page.keyboard.down('KeyW');
      await pong.playOut();

      await expect(pong.notices).toContainText('records last only until you leave');
      await expect(pong.notices).toContainText('Replays cannot be saved');
    });
  });
}

test('a deletion or a new name that fails says so, and changes nothing', async ({ page, pong }) => {
  await pong.finishMatch();
  await pong.drop(aMap('maze.tmj', 1));
  await pong.press(/^Keep$/, 'Quit to title', 'Replays');
  await expect(page.locator('.entry')).toHaveCount(1);
  await failWrites(page);

  await pong.press(/^Delete/);
  await expect(pong.notices).toHaveText(/^That replay could not be deleted[^]*full\.$/);
  await expect(page.locator('.entry')).toHaveCount(1);

  await pong.press(/^Back/, 'Match setup', 'Change arena', 'Delete maze', /^Delete$/, 'Rename maze');
  await page.getByRole('textbox').fill('other');
  await pong.press(/^Rename$/);
  await expect(pong.notices).toContainText('“maze” could not be deleted');
  await expect(pong.notices).toContainText('“maze” could not be renamed');
  await expect(pong.button(/^maze/)).toHaveAttribute('aria-pressed', 'true');
  await expect(pong.button('Undo')).toHaveCount(0);
});

test('the browser is asked once not to evict the data, after a match and not during one', async ({ page, pong }) => {
  await page.addInitScript(() => {
    window.asked = [];
    navigator.storage.persist = async () => window.asked.push(window.pong.view()?.status);
  });

  await pong.finishMatch();
  await expect.poll(() => page.evaluate(() => window.asked)).toEqual(['GameOver']);

  await pong.press('Watch replay', 'Keep');
  await expect(pong.button('Keep')).toHaveAttribute('aria-pressed', 'true');
  expect(await page.evaluate(() => window.asked)).toHaveLength(1);
});
