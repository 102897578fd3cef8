import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { playMatch, readReplay } from '../../src/index.ts';
import { objects, tmj } from '../support/maps.ts';
import { CLI, expectFailure, test } from './commandLine.ts';

const STILL = 'export default () => () => 0;';
const atTick = (code) => `export default () => (view) => { if (view.tick === 9) { ${code} } return 0; };`;

/** Its JSON is several times what a pipe holds. */
const BIG_MAP = tmj([
  objects(
    ...Array.from({ length: 300 }, (_, index) => ({
      type: 'wall',
      ellipse: true,
      x: 100 + (index % 30) * 25,
      y: Math.floor(index / 30) * 20,
      width: 20,
      height: 12,
    })),
  ),
]);

test('a result that cannot be written is a failure', ({ cli }) => {
  cli.write('still.mjs', STILL);
  cli.write('big.tmj', BIG_MAP);
  cli.write('match.pong', readFileSync('tests/golden/basic.pong'));

  for (const line of [
    'simulate --left cpu-1 --right cpu-2 --json',
    'simulate --left still.mjs --right cpu-2',
    'ladder cpu-1 cpu-2 --matches 1',
    'replay match.pong',
    'arena big.tmj',
    '--help',
    '--version',
    'help simulate',
  ]) {
    expectFailure(cli.shell(`pong ${line} > /dev/full`), 'cannot be written to standard output: ENOSPC');
  }
  expectFailure(cli.shell('pong arena big.tmj --json | head -c 1'), 'EPIPE');
  // Only the first kilobyte is written, as on a nearly full disk.
  expectFailure(cli.shell('ulimit -f 1; pong arena big.tmj --json > out.json'), 'EFBIG');
});

test('a replay that cannot be written is a failure, and leaves an earlier one unchanged', ({ cli }) => {
  const earlier = readFileSync('tests/golden/basic.pong');
  cli.write('match.pong', earlier);
  cli.write('still.mjs', STILL);

  for (const seat of ['cpu-1', 'still.mjs']) {
    const record = `pong simulate --left ${seat} --right cpu-2 --record`;
    expectFailure(cli.shell(`${record} /dev/full`), '/dev/full cannot be written: ENOSPC');
    expectFailure(cli.shell(`ulimit -f 0; ${record} match.pong`), 'match.pong cannot be written: EFBIG');
    expectFailure(cli.shell(`ulimit -f 0; ${record} new.pong`), 'new.pong cannot be written: EFBIG');
  }

  expect(readFileSync(cli.file('match.pong'))).toEqual(earlier);
  expect(readdirSync(cli.file('.')).toSorted()).toEqual(['match.pong', 'still.mjs']);
});

test("a long result, and a bot's long log, reach a slow reader in full", ({ cli }) => {
  cli.write('big.tmj', BIG_MAP);
  cli.write('verbose.mjs', atTick('for (let line = 0; line < 5000; line++) console.log("x".repeat(99));'));
  // Reads one byte to know that the writer has started, and then lets the pipe fill.
  const slowly = '(dd bs=1 count=1 status=none; sleep 1; cat)';

  const result = cli.shell(`pong arena big.tmj --json | ${slowly}`);
  const log = cli.shell(`pong simulate --left verbose.mjs --right cpu-2 2>&1 > /dev/null | ${slowly}`);

  expect([result.status, JSON.parse(result.stdout).arena.walls.length]).toEqual([0, 300]);
  expect([log.status, log.stdout.match(/x{99}\n/g).length]).toEqual([0, 5000]);
});

test('whatever a bot writes to standard output goes to standard error', ({ cli }) => {
  cli.write(
    'noisy.mjs',
    `import { execSync } from 'node:child_process';
    import { appendFileSync, writeSync } from 'node:fs';
    import { Worker } from 'node:worker_threads';
    console.log('import');
    await new Promise((resolve) => new Worker('console.log("worker")', { eval: true }).on('exit', resolve));
    process.on('exit', () => console.log('exit'));
    ${atTick(`process.stdout.write('stream\\n');
      writeSync(1, 'descriptor\\n');
      appendFileSync('/dev/stdout', 'device\\n');
      execSync('echo child', { stdio: 'inherit' });
      setTimeout(() => console.log('timer'));`)}`,
  );

  for (const line of ['simulate --left noisy.mjs --right cpu-3', 'ladder noisy.mjs cpu-3 --matches 1']) {
    const { status, stdout } = cli.shell(`pong ${line} --json 2>&1 > out.json | cat`);

    expect([status, typeof JSON.parse(readFileSync(cli.file('out.json'), 'utf8'))]).toEqual([0, 'object']);
    expect(stdout.split('\n')).toEqual(
      expect.arrayContaining(['import', 'worker', 'stream', 'descriptor', 'device', 'child', 'timer', 'exit']),
    );
  }
});

test('a bot plays the same, and records the same, as in the library', ({ cli }) => {
  cli.write('follower.mjs', 'export default () => (view) => view.ball.y - view.left.y;');
  const follower = () => (view) => view.ball.y - view.left.y;
  const { score, ticks } = playMatch({ left: 'cpu-2', right: follower, arena: 'pinball', seed: 4 });

  const played = cli.json('simulate --left cpu-2 --right follower.mjs --arena pinball --seed 4 --record match.pong');

  expect(played).toMatchObject({ points: score, ticks });
  expect(readReplay(readFileSync(cli.file('match.pong')))).toMatchObject({ score, ticks });
});

for (const [what, source, cause] of [
  ['exits as it loads', 'process.exit(0);', 'called process.exit(0)'],
  ['exits in its turn', atTick('process.exit(7);'), 'called process.exit(7)'],
  ['exits from a timer', atTick('setTimeout(() => process.exit(0));'), 'called process.exit(0)'],
  ['rejects a promise as it loads', `Promise.reject('no'); ${STILL}`, 'left a promise rejected: "no"'],
  ['rejects a promise in its turn', atTick('Promise.reject(new Error("no"));'), 'left a promise rejected: Error: no'],
  [
    'rejects a promise later',
    atTick('new Promise((_, reject) => setTimeout(reject, 20, 5));'),
    'left a promise rejected: 5',
  ],
  [
    'throws from a timer',
    `setTimeout(() => { throw new Error('no'); }); ${STILL}`,
    'threw outside its turn: Error: no',
  ],
  [
    'awaits a promise that never settles',
    `await new Promise(() => {}); ${STILL}`,
    'cannot be loaded: its top-level await never ends',
  ],
]) {
  test(`a bot that ${what} is named, and its rival is not`, ({ cli }) => {
    cli.write('bad.mjs', source);
    cli.write('good.mjs', STILL);

    const outcome = cli.run('simulate --left bad.mjs --right good.mjs --rules basic --json');

    expectFailure(outcome, `error: bad.mjs ${cause}`);
    expect(outcome.stdout).toBe('');
  });
}

test('a bot that waits for ever with a timer running, or ends its process some other way, is named', ({ cli }) => {
  for (const [source, cause] of [
    ['await new Promise(() => setInterval(() => {}, 99));', 'cannot be loaded: its top-level await took over 2 s'],
    [atTick('process.kill(process.pid, "SIGKILL");'), 'ended its process with SIGKILL'],
    [`process.on('exit', () => process.exit(3)); ${STILL}`, 'ended its process with status 3'],
  ]) {
    cli.write('bad.mjs', source);

    expectFailure(cli.run('ladder cpu-1 bad.mjs --matches 1 --load-timeout 2'), `bad.mjs ${cause}`);
  }
});

test('stopping the command stops a bot that is stuck in a loop', async ({ cli }) => {
  cli.write('stuck.mjs', atTick('console.log("stuck"); for (;;);'));
  const command = spawn(process.execPath, [CLI, 'simulate', '--left', cli.file('stuck.mjs'), '--right', 'cpu-1']);
  await once(command.stderr, 'data');

  command.kill('SIGTERM');

  // Its pipes close only once the bot's process has ended too.
  expect(await once(command, 'close')).toEqual([null, 'SIGTERM']);
});
