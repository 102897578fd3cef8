import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './pong.ts';

const RELEASE = 'tests/released/0.1.0';
const textOf = (name) => readFileSync(`${RELEASE}/${name}`, 'utf8');

test.describe('a browser that has played release 0.1.0', () => {
  test.beforeEach(async ({ page, pong }) => {
    await page.goto('/icon.svg');
    await page.evaluate(
      async (stored) => {
        Object.assign(localStorage, stored.localStorage);
        Object.assign(sessionStorage, stored.sessionStorage);
        const { name, version, store, entries } = stored.indexedDB;
        const opening = indexedDB.open(name, version);
        opening.addEventListener('upgradeneeded', () => {
          const made = opening.result.createObjectStore(store);
          for (const [key, text] of Object.entries(entries)) made.put(text, key);
        });
        await new Promise((resolve) => opening.addEventListener('success', resolve));
        opening.result.close();
      },
      JSON.parse(textOf('browser-storage.json')),
    );
    await pong.title();
  });

  test.afterEach(({ page }) => expect(page.locator('#page .notice')).toHaveCount(0));

  test('has its settings, controls and name', async ({ page, pong }) => {
    await expect(page.getByText('I can coach you')).toHaveCount(0);
    await pong.button('Settings').click();
    const chosen = { Theme: '1972', Motion: 'Reduced', Sound: 'Muted', 'Game speed': '85%', 'Eyes-free': 'On' };
    for (const [name, option] of Object.entries({ ...chosen, 'Player 1 paddle': 'Large', 'Player 2 paddle': 'Huge' }))
      await expect(page.getByRole('radiogroup', { name }).getByRole('radio', { name: option })).toBeChecked();
    await expect(page.getByRole('slider')).toHaveValue('40');

    await pong.button('Controls').click();
    await expect(pong.button('Remove Q from Player 1 up')).toBeVisible();
    await expect(pong.button('Remove P from Pause')).toHaveCount(0);

    await page.goto('/?room=new');
    await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('AC/DC');
  });

  test('plays its last setup, in its own arena, and adds to its records', async ({ page, pong }) => {
    await page.clock.install();
    await pong.button(/^Play You v Master · Modern · to 3 · My court/).click();
    await pong.until((view) => view.left.height === 144);
    while ((await pong.view()).status !== 'GameOver') await page.clock.runFor(2000);
    for (const name of ['Quit to title', 'Records']) await pong.button(name).click();

    for (const name of ['Modern 6 61 km/h', 'Basic 1 53 km/h', 'Rookie 1 0', 'Legend 0 1'])
      await expect(page.getByRole('row', { name })).toBeVisible();
    const losses = page.getByRole('row', { name: 'Master' }).locator('td:last-child');
    await expect
      .poll(async () => (await losses.allTextContents()).reduce((sum, text) => sum + Number(text), 0))
      .toBe(2);
  });

  test('has its training results', async ({ pong }) => {
    await pong.button('Training').click();

    await expect(pong.button('Tutorial')).toContainText('Done');
    await expect(pong.button('Ball machine')).toContainText('Best 20: gold');
    await expect(pong.button('1. Rookie')).toContainText('Won');
  });

  test('plays every one of its replays, and has their stars', async ({ page, pong }) => {
    await pong.button('Replays').click();

    for (const [result, isStarred, ticks] of [
      ['Player 0 – 3 Master', false, 1115],
      ['Amateur 1 – 3 Pro', true, 20_810],
      ['Player 0 – 3 Legend', true, 927],
      ['Player 5 – 0 Rookie', false, 6011],
      ['DC 3 – 0 Zoë', false, 753],
    ]) {
      await pong.button(result).first().click();
      await expect(page.getByRole('slider')).toHaveAttribute('max', String(ticks));
      await expect(pong.button('Keep')).toHaveAttribute('aria-pressed', String(isStarred));
      await pong.button(/^Back/).click();
    }
  });
});

test('a replay link from release 0.1.0 plays to its end', async ({ page, pong }) => {
  await page.goto(textOf('link.txt').trim());
  await page.getByRole('slider').press('End');

  expect(await pong.view()).toMatchObject({ status: 'GameOver', tick: 927, left: { score: 0 }, right: { score: 3 } });
});

test.describe('with the package installed', () => {
  let run;
  const json = (line) => JSON.parse(run(`node_modules/ddd-pong/dist/node/cli.js ${line} --json`));
  const perSide = { left: expect.any(Number), right: expect.any(Number) };

  test.beforeEach(() => {
    const cwd = test.info().outputDir;
    cpSync(`${RELEASE}/programs`, cwd, { recursive: true });
    mkdirSync(`${cwd}/node_modules`);
    symlinkSync(path.resolve(), `${cwd}/node_modules/ddd-pong`, 'junction');
    writeFileSync(`${cwd}/package.json`, '{ "type": "module" }');
    const options = { cwd, encoding: 'utf8', stdio: 'pipe', env: { ...process.env, FORCE_COLOR: '0' } };
    run = (line) => execFileSync(process.execPath, line.split(' '), options);
  });

  test('the programs in the docs of release 0.1.0 run', () => {
    test.slow();

    expect(run('drive-a-game.mjs')).toBe(textOf('programs/drive-a-game.txt'));
    expect(run('replays.mjs')).toMatch(/left: \d+, right: \d+[^]+rally: \d+[^]+x: -?\d/);
    expect(['run-bots.mjs', 'arenas.mjs', 'train-an-agent.mjs'].map(run)).toEqual(['', '', '']);
    expect(run('--test --test-reporter=tap domain.test.js')).toMatch(/# pass [1-9]\d*\n# fail 0/);
    expect(run('learner.js')).toMatch(/After \d+ seconds?: won [45]\d of 50/);
  });

  test('the commands in the docs of release 0.1.0 run, and give the same fields', () => {
    test.slow();
    const played = { wins: perSide, points: perSide, unfinished: 0, ticks: expect.any(Number) };

    expect(json('simulate --left my-bot.mjs --right cpu-3 --matches 100')).toMatchObject(played);
    expect(json('simulate --left bot.js --right cpu-3 --arena my-map.tmx --rules arcade')).toMatchObject(played);
    const { points, ticks } = json('simulate --left cpu-4 --right cpu-5 --record match.pong');
    expect(json('replay match.pong')).toMatchObject({
      verified: true,
      score: points,
      ticks,
      winner: expect.stringMatching(/^(left|right)$/),
      players: { left: 'cpu-4', right: 'cpu-5' },
      seed: 1,
    });
    const rating = { seat: expect.any(String), rating: expect.any(Number), won: expect.any(Number) };
    expect(json('ladder my-bot.mjs cpu-1 cpu-2 cpu-3').ratings).toMatchObject(
      Array(4).fill({ ...rating, lost: expect.any(Number), unfinished: expect.any(Number) }),
    );
    expect(json('arena my-map.tmx')).toMatchObject({
      playable: true,
      problems: [],
      skipped: [],
      found: { tiles: expect.any(Number), objects: expect.any(Number) },
      arena: JSON.parse(JSON.parse(textOf('browser-storage.json')).indexedDB.entries['ddd-pong.arena-own-4078893880'])
        .data.plan,
    });
  });
});
