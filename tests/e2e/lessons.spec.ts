import { readFileSync } from 'node:fs';
import { withExcerpts } from '../../build/excerpts.ts';
import { expect, test } from './pong.ts';

const outcomeOn = (page) => page.locator('.demo').getByRole('status');

test('a lesson shows the source as it is, and cannot quote what is not there', async ({ page, pong }) => {
  await pong.open('learn=1');
  const lines = await page.locator('pre', { hasText: 'advance(left' }).locator('.line').allTextContents();
  expect(readFileSync('src/domain/game/Game.ts', 'utf8')).toContain(
    lines.map((line) => line && `  ${line}`).join('\n'),
  );

  const quoting = 'From [`Game.cheat`](../../src/domain/game/Game.ts):\n\n```ts\n```\n';
  expect(() => withExcerpts(quoting, 'docs/lessons/0.md')).toThrow('quotes Game.cheat, which is not in');
});

test('1: the aggregate turns away every cheat', async ({ page, pong }) => {
  await pong.open('learn=1');
  for (const [attempt, outcome] of [
    [/through the wall/, 'its top is at y = -300. The wall is at -300.'],
    [/ten times/, 'moves the paddle 40 units. An intent of 10 moves it 40.'],
    [/after the end/, /GameOver at tick \d{3,4},/],
    [/Nudge/, 'The ball is still at'],
    [/place/, 'TypeError'],
    [/giant/, 'rules.paddleLength.left must be a number from 20 to 600, not 9000'],
  ]) {
    await pong.button(attempt).click();
    await expect(outcomeOn(page)).toContainText(outcome);
  }
});

test('2: listeners in the wrong order miss the winner', async ({ page, pong }) => {
  await pong.open('learn=2');
  const rows = page.locator('.demo tbody tr');
  await expect(rows).toHaveText([/^Before2–0/, /^ScoreBoard3–0.*Playing/, /^Ball3–00Playing/, /^Game.*GameOver/]);

  await page.getByRole('radio', { name: 'Backward' }).check();
  await expect(rows.last()).toHaveText('ScoreBoard3–00Playing');
  await expect(outcomeOn(page)).toContainText('the match goes on');

  await page.getByRole('radio', { name: 'No Ball' }).check();
  await expect(outcomeOn(page)).toContainText('left behind the goal line');
});

test('3: a second keyboard adapter moves the same paddle', async ({ page, pong }) => {
  await pong.play('learn=3');
  await pong.button('Hold for down').hover();
  await page.mouse.down();
  await pong.until((view) => view.left.y === 550);
  await page.mouse.up();
  await expect(outcomeOn(page)).toContainText("ButtonKeyboard dispatched { key: 'KeyS'");

  await page.keyboard.press('KeyW', { delay: 100 });
  await pong.ticks(20);
  expect((await pong.view()).left.y).toBeLessThan(550);
  await expect(outcomeOn(page)).toContainText("PhaserKeyboard dispatched { key: 'KeyW'");
});

test('4: a binding is swapped in the middle of a match', async ({ page, pong }) => {
  await pong.play('learn=4');
  await expect(outcomeOn(page)).toContainText('Rival → CpuRival');

  await page.getByRole('radio', { name: 'ChasingRival' }).check();
  await expect(outcomeOn(page)).toContainText('Rival → ChasingRival');
  await pong.until((view) => Math.abs(view.right.y - 300) > 50);

  await page.getByRole('radio', { name: 'SleepingRival' }).check();
  const { y } = (await pong.view()).right;
  await pong.ticks(120);
  expect((await pong.view()).right.y).toBe(y);
});

test('5: the naive loop drifts and tunnels, and GameLoop does neither', async ({ page, pong }) => {
  await pong.open('learn=5');
  const [naive, fixed] = [new Set(), new Set()];
  for (const rate of [10, 15, 20, 30, 60, 144, 240]) {
    await page.getByRole('radio', { name: `${rate}`, exact: true }).check();
    await expect(outcomeOn(page)).toContainText(
      rate <= 20 ? `${rate} frames a second the naive ball goes through` : 'units from the right place',
    );
    naive.add(await page.locator('.demo svg').first().getAttribute('aria-label'));
    fixed.add(await page.locator('.demo svg').last().getAttribute('aria-label'));
  }
  expect(naive.size).toBeGreaterThan(3);
  expect(fixed.size).toBe(1);
});

test('6: properties and replays run in the page', async ({ page, pong }) => {
  await pong.play('learn=6');
  await page.keyboard.press('KeyP');
  for (const [run, outcome] of [
    [/stays on the court/, /True in all [\d,]{7,} ticks of 20 matches/],
    [/No rally/, /False with seed \d+, at tick \d+/],
    [/my match/, 'and so has its replay'],
    [/one tick changed/, /has checksum (\w{8}), and its replay (?!\1)\w{8}/],
  ]) {
    await pong.button(run).click();
    await expect(outcomeOn(page)).toContainText(outcome);
  }
});

test('7: sparks come and go, and the Game does not notice', async ({ page, pong }) => {
  await pong.open('learn=7');
  const frame = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

  await pong.button('Throw 300 sparks').click();
  await expect(outcomeOn(page)).toHaveText(/From 0 entities to 300\. .* was (\w{8}), and is \1\./);
  const thrown = await frame();
  await pong.button('Run the systems').click();
  expect(await frame()).not.toBe(thrown);

  await pong.button('Delete everything').click();
  await expect(outcomeOn(page)).toHaveText(/to 0\. .* was (\w{8}), and is \1\./);
});

test('8: three ways of saving a wall give the domain one wall', async ({ page, pong }) => {
  await pong.open('learn=8');
  for (const save of ['Packed JSON', 'Turned object', 'Two tiles']) {
    await page.getByRole('textbox').fill('<map');
    await expect(outcomeOn(page)).toContainText('cannot be read');
    await page.getByRole('radio', { name: save }).check();
    await expect(outcomeOn(page)).toContainText('1 wall: (-120, -240) (120, -240) (120, -120) (-120, -120)');
  }
});

test('9: a longer round trip means more guessing, and a ball that has to be corrected', async ({ page, pong }) => {
  await page.clock.install();
  await pong.open('learn=9');
  await pong.button('Start the two players').click();
  const after = async (roundTrip, seconds) => {
    await page.getByRole('slider').fill(roundTrip);
    await page.clock.runFor(seconds * 1000);
    return (await page.locator('figcaption b').allTextContents()).map(Number);
  };

  const [nearGuess] = await after('0', 5);
  const [farGuess, leftCorrections, , rightCorrections] = await after('400', 15);

  expect(nearGuess).toBeLessThan(20);
  expect(farGuess).toBeGreaterThan(45);
  expect(leftCorrections + rightCorrections).toBeGreaterThan(0);
});
