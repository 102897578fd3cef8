// The built library and command line, on a usual job and one ten times the size.
import { execFileSync } from 'node:child_process';
import { createEnvironment, createGame, playMatch, playSeries, presets, readReplay, writeReplay } from 'ddd-pong';
import { medians, report } from './report.js';

const ROUNDS = 7;
const MINUTE = 60 * 120;

function timed(work) {
  const start = performance.now();
  const result = work();
  return { ms: performance.now() - start, result };
}
const msOf = (work) => () => timed(work).ms;
const millionsASecond = (work) => () => {
  const { ms, result } = timed(work);
  return result / ms / 1000;
};

/** The least that a tick of Pong can be: two paddles follow a ball, with no sweep, events or rules. */
function barePong(ticks) {
  const state = { x: 0.5, y: 0.5, vx: 3.7, vy: 2.1, left: 0.5, right: 0.5 };
  for (let tick = 0; tick < ticks; tick++) {
    state.left += Math.max(-5, Math.min(5, state.y - state.left));
    state.right += Math.max(-5, Math.min(5, state.y - state.right));
    state.x += state.vx;
    state.y += state.vy;
    if (Math.abs(state.y) > 262) state.vy = -state.vy;
    if (Math.abs(state.x) > 425) state.vx = -state.vx;
  }
  return Number.isFinite(state.left + state.right) ? ticks : 0;
}

function withSnapshots(recording) {
  const game = createGame({ rules: recording.rules, seed: recording.seed });
  const { left, right } = recording.intents;
  // Kept for a while, as a rollback would keep them.
  const history = Array.from({ length: 64 });
  for (let tick = 0; tick < recording.ticks; tick++) {
    game.advance(left[tick], right[tick]);
    history[tick % history.length] = game.snapshot();
  }
  return game.tick;
}

function environmentSteps(steps) {
  const environment = createEnvironment();
  let { observation } = environment.reset(1);
  for (let count = 0; count < steps; count++) {
    const step = environment.step((observation[1] - observation[4]) * 9);
    ({ observation } = step.terminated ? environment.reset() : step);
  }
  return steps;
}

const follower = () => (view) => view.ball.y - view.left.y;
const endless = { ...presets.modern, target: 999 };
const recordingOf = (minutes) =>
  playMatch({ left: 'cpu-3', right: 'cpu-3', rules: endless, maxTicks: minutes * MINUTE, record: true }).recording;
const hour = recordingOf(60);

const speed = await medians(ROUNDS, {
  bare: millionsASecond(() => barePong(20e6)),
  cpus: millionsASecond(() => playSeries({ left: 'cpu-3', right: 'cpu-3', matches: 60 }).ticks),
  snapshots: millionsASecond(() => withSnapshots(hour) + withSnapshots(hour)),
  bot: millionsASecond(() => playSeries({ left: follower, right: 'cpu-3', matches: 30 }).ticks),
  environment: millionsASecond(() => environmentSteps(300_000)),
});
report('Million ticks a second, two CPUs', speed.cpus, speed.bare);
report('Million ticks a second, a snapshot each tick', speed.snapshots, speed.bare);
report('Million ticks a second, a bot against a CPU', speed.bot, speed.bare);
report('Million environment steps a second', speed.environment);

for (const [length, recording] of Object.entries({ '6 minutes': recordingOf(6), 'an hour': hour })) {
  const file = writeReplay(recording);
  const replay = readReplay(file);
  const ms = await medians(ROUNDS, {
    write: msOf(() => writeReplay(recording)),
    read: msOf(() => readReplay(file)),
    // One tick short of a keyframe is as far as a seek can be from the one before.
    seek: msOf(() => replay.gameAt(replay.ticks - 1)),
  });
  report(`Replay of ${length}: kB`, file.length / 1000);
  for (const [verb, taken] of Object.entries(ms)) report(`Replay of ${length}: ms to ${verb}`, taken);
}

const node = (...words) => msOf(() => execFileSync(process.execPath, words, { stdio: 'ignore' }));
const simulate = (matches) =>
  node('dist/node/cli.js', 'simulate', '--left', 'cpu-3', '--right', 'cpu-3', '--matches', matches);
const start = await medians(ROUNDS, {
  empty: node('--input-type=module', '-e', ''),
  library: node('--input-type=module', '-e', "import 'ddd-pong'"),
  help: node('dist/node/cli.js', '--help'),
  ten: simulate('10'),
  hundred: simulate('100'),
});
report('ms for Node to import the library', start.library, start.empty);
report('ms for ddd-pong --help', start.help, start.empty);
report('ms for ddd-pong simulate, 10 matches', start.ten, start.empty);
report('ms for ddd-pong simulate, 100 matches', start.hundred, start.empty);
