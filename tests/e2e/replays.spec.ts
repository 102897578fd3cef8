import { readFileSync } from 'node:fs';
import { expect, pongOn, test } from './pong.ts';

const golden = readFileSync('tests/golden/modern.pong');
const expected = JSON.parse(readFileSync('tests/golden/expected.json', 'utf8'))['modern.pong'];
const linkTo = (file) => `/#replay=${file.toString('base64url')}`;

test('a finished match is in the library after a reload, can be kept, and is then safe from deletion', async ({
  page,
  pong,
}) => {
  await pong.finishMatch();
  const { left, right } = await pong.view();
  const entry = pong.button(new RegExp(`^Player ${left.score} – ${right.score} Legend`));
  for (const name of ['Quit to title', 'Replays']) await pong.button(name).click();
  await pong.button(/^Keep/).click();
  await expect(pong.button(/^Delete/)).toBeDisabled();

  await pong.title();
  await pong.button('Replays').click();
  await entry.click();
  await pong.until((view) => view.tick > 0);
  await expect(pong.button('Keep')).toHaveAttribute('aria-pressed', 'true');

  for (const name of ['Keep', /^Back/, /^Delete/]) await pong.button(name).click();
  await expect(page.getByText('Finish a match')).toBeVisible();
});

test('the viewer pauses, steps, seeks, changes speed and finds the best rally, by keyboard', async ({ page, pong }) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    return (await pong.view()).tick;
  };
  await page.goto(linkTo(golden));
  await pong.until((view) => view.tick > 5);

  const pausedAt = await press('Space');
  expect(await press('ArrowRight Space Space')).toBe(pausedAt + 2);
  expect(await press('ArrowUp ArrowRight')).toBe(pausedAt + 602);

  await press('End');
  expect(await pong.view()).toMatchObject({
    tick: expected.ticks,
    status: 'GameOver',
    left: { score: expected.score.left },
  });
  await expect(pong.button('Take over')).toBeDisabled();
  expect((await page.locator('.track .left').getAttribute('d')).split('M').length - 1).toBe(expected.score.left);

  await pong.button('Speed 1x').press('Enter');
  await expect(pong.button('Speed 2x')).toBeVisible();
  await press('ArrowRight Enter');
  await expect(page.getByText('Rally 3')).toBeVisible();
});

test('any moment can be taken over and played', async ({ page, pong }) => {
  await page.goto(linkTo(golden));
  await pong.button('Pause').click();
  await page.getByRole('slider').fill('9000');
  const moment = await pong.view();

  await pong.button('Take over').click();
  expect(await pong.view()).toEqual({ ...moment, paused: true });
  await expect(page).toHaveURL('/');
  await page.keyboard.down('KeyW');

  await pong.until((view) => view.left.y === 48);
});

test('a replay goes out as a link and a file, and comes back as it was', async ({ page, pong, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await pong.title();
  await pong.button('Replays').click();
  const picker = page.waitForEvent('filechooser');
  await pong.button('Import file').click();
  await (await picker).setFiles('tests/golden/modern.pong');

  await pong.button('Share').click();
  const download = page.waitForEvent('download');
  await pong.button('Export file').click();
  expect(readFileSync(await (await download).path())).toEqual(golden);

  await pong.button('Copy link').click();
  await expect(page.getByText('The link is copied')).toBeVisible();
  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByRole('slider')).toHaveAttribute('max', String(expected.ticks));
  await pongOn(friend).until((view) => view.tick > 0);
  await friend.close();
});

test('a dropped file plays, and a bad one is refused with the cause', async ({ page, pong }) => {
  await pong.title();
  await pong.button('Replays').click();
  await expect(pong.heading('Replays')).toBeVisible();
  const drop = (name, bytes) =>
    page.evaluate(
      ([fileName, contents]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(contents)], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...bytes]],
    );

  await drop('<i>future</i>.pong', golden.with(4, 9));
  await expect(page.getByRole('alert')).toContainText(
    '<i>future</i>.pong cannot be played, because the replay is in a newer format',
  );

  await drop('good.pong', golden);
  await expect(page.getByRole('slider')).toBeVisible();
});

test('a link that was cut short opens the title, and says so', async ({ page, pong }) => {
  await page.goto(linkTo(golden).slice(0, 501));

  await expect(page.getByRole('alert')).toContainText('This link cannot be played, because the replay is truncated');
  await expect(pong.button(/^Play/)).toBeVisible();
  expect(await pong.view()).toBeUndefined();
});
