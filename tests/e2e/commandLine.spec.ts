import { readFileSync, truncateSync } from 'node:fs';
import { expect } from '@playwright/test';
import { playMatch, writeReplay } from '../../src/index.ts';
import { expectFailure, test } from './commandLine.ts';

test('simulate records a match that replay verifies', ({ cli }) => {
  const played = cli.json('simulate --left cpu-1 --right cpu-4 --seed 5 --rules arcade --record match.pong');
  const replayed = cli.json('replay match.pong');

  expect(played).toMatchObject({ wins: { left: 0, right: 1 }, unfinished: 0 });
  expect(replayed).toMatchObject({ verified: true, score: played.points, ticks: played.ticks });
  expect(cli.run('replay match.pong').stdout).toMatch(/right: cpu-4 +│ +11 │[^]+The right side won/);
});

test('replay says who forfeited an online match', ({ cli }) => {
  const { recording } = playMatch({ left: 'cpu-5', right: 'cpu-1', maxTicks: 2000, record: true });
  cli.write('unfinished.pong', writeReplay(recording));
  recording.online = { forfeitedBy: 'left' };
  cli.write('forfeited.pong', writeReplay(recording));

  expect(cli.json('replay forfeited.pong')).toEqual({ ...cli.json('replay unfinished.pong'), forfeitedBy: 'left' });
  expect(cli.run('replay forfeited.pong').stdout).toContain('The left side forfeited, so the right side won.');
  expect(cli.run('replay unfinished.pong').stdout).toContain('The match is unfinished.');
});

test('the command prints valid JSON and exits, even if a bot logs and leaves a timer running', ({ cli }) => {
  cli.write('noisy.mjs', 'setInterval(() => {}, 100); export default () => (console.log("hello"), () => 0);');

  expect(cli.json('simulate --left noisy.mjs --right cpu-3 --matches 3').wins).toEqual({ left: 0, right: 3 });
});

test('a match that cannot end is counted as unfinished', ({ cli }) => {
  cli.write('wall.mjs', 'export default () => (view) => view.ball.y - view.left.y;');

  expect(cli.json('simulate --left wall.mjs --right wall.mjs --rules basic')).toMatchObject({
    unfinished: 1,
    ticks: 432_000,
  });
});

test('ladder puts the levels in order, in JSON and in a table', ({ cli }) => {
  const { ratings } = cli.json('ladder cpu-3 cpu-1 cpu-5 --matches 10');

  expect(ratings.map(({ seat }) => seat)).toEqual(['cpu-5', 'cpu-3', 'cpu-1']);
  expect(cli.run('ladder cpu-3 cpu-1 cpu-5 --matches 10').stdout).toMatch(
    new RegExp(`cpu-5 +│ +${ratings[0].rating} `),
  );
});

test('a long run shows its progress on standard error', ({ cli }) => {
  cli.write(
    'slow.mjs',
    'export default () => { for (const end = Date.now() + 600; Date.now() < end; ); return () => 0; };',
  );

  const { stdout, stderr } = cli.run('simulate --left slow.mjs --right cpu-3 --matches 4 --json');

  expect(stderr).toMatch(/\d of 4 matches/);
  expect(JSON.parse(stdout).wins.right).toBe(4);
});

test('each failure is one line that names its cause', ({ cli }) => {
  cli.write(
    'throws.mjs',
    'export default () => (view) => { if (view.tick === 42) throw new Error("lost\\nthe plot"); return 0; };',
  );
  cli.write('text.mjs', 'export default () => () => "up";');
  cli.write('broken.mjs', 'export default (');
  cli.write('empty.mjs', '');
  cli.write('cut.pong', readFileSync('tests/golden/basic.pong').subarray(0, 99));
  cli.write('huge.pong', '');
  truncateSync(cli.file('huge.pong'), 3e9);

  for (const [line, cause] of [
    ['simulate --left cpu-1 --right throws.mjs', 'throws.mjs at tick 42: threw Error: lost the plot'],
    ['simulate --left text.mjs --right cpu-1', 'text.mjs at tick 0: returned "up", not a number'],
    ['simulate --left broken.mjs --right cpu-1', 'broken.mjs cannot be loaded: SyntaxError'],
    ['simulate --left empty.mjs --right cpu-1', 'empty.mjs is not a bot'],
    ['simulate --left cpu-9 --right cpu-1', 'cpu-9 is neither'],
    ['simulate --left cpu-1', '--right'],
    ['simulate --left cpu-1 --right cpu-1 --matches 0', '--matches'],
    ['simulate --left cpu-1 --right cpu-1 --record nowhere/match.pong', 'nowhere/match.pong'],
    ['simulate --left cpu-1 --right cpu-1 --record text.mjs', 'text.mjs exists and is not a replay'],
    ['ladder cpu-1', 'at least two'],
    ['replay cut.pong', 'cut.pong: the replay is truncated'],
    ['replay huge.pong', 'huge.pong: the replay is too large'],
    ['replay missing.pong', 'missing.pong: there is no such file'],
    ['simulat', 'Did you mean simulate?'],
    [`serve --port ${cli.busyPort}`, `port ${cli.busyPort} is in use`],
  ]) {
    expectFailure(cli.run(line), cause);
  }
  expect(cli.json('replay cut.pong').verified).toBe(false);
});

test('serve compresses, and lets a browser cache only files that never change', async ({ request }) => {
  const page = await request.get('/');
  const script = await request.get(/assets\/index[^"]+\.js/.exec(await page.text())[0]);

  expect(page.headers()['cache-control']).toBe('no-cache');
  expect(script.headers()).toMatchObject({
    'cache-control': expect.stringContaining('immutable'),
    'content-encoding': expect.any(String),
  });
  expect((await request.get('/..%2fnode%2fcli.js')).status()).toBe(404);
});

test('arena checks a map, and --arena plays one', ({ cli }) => {
  const map = readFileSync('arenas/pinball.tmx', 'utf8');
  cli.write('mine.tmx', map);
  expectFailure(cli.run('arena mine.tmx'), 'mine.tmx: its tileset ddd-pong.tsx is missing');

  cli.write('ddd-pong.tsx', readFileSync('arenas/ddd-pong.tsx'));
  expect(cli.json('arena mine.tmx')).toMatchObject({ playable: true, problems: [], found: { tiles: 0, objects: 10 } });
  const play = 'simulate --left cpu-1 --right cpu-2 --arena';
  expect(cli.json(`${play} mine.tmx --record m.pong`)).toEqual(cli.json(`${play} pinball`));
  expect(cli.json('replay m.pong').verified).toBe(true);

  cli.write('isometric.tmx', map.replace('orthogonal', 'isometric'));
  expect(cli.run('arena isometric.tmx')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('not orthogonal'),
  });
  expectFailure(cli.run(`${play} isometric.tmx`), 'cannot be played: the map is isometric');
  expectFailure(cli.run(`${play} pinbal`), "pinbal is neither a map's file nor one of pillars");
});
