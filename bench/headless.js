// The speed of the built library, and how soon it and the command line start.
import { execFileSync } from 'node:child_process';
import { createGame, playSeries } from 'ddd-pong';
import { medians, msOf, report } from './report.js';
import { environmentSteps, recordingOf } from './workloads.js';

const ROUNDS = 7;

const millionsPerSecond = (work) => () => {
  const start = performance.now();
  return work() / (performance.now() - start) / 1000;
};

/** The baseline, a minimal Pong: two paddles follow a ball, with no sweep, events or rules. */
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

const follower = () => (view) => view.ball.y - view.left.y;
const hour = recordingOf(60);

const speed = await medians(ROUNDS, {
  bare: millionsPerSecond(() => barePong(20e6)),
  cpus: millionsPerSecond(() => playSeries({ left: 'cpu-3', right: 'cpu-3', matches: 60 }).ticks),
  snapshots: millionsPerSecond(() => withSnapshots(hour) + withSnapshots(hour)),
  bot: millionsPerSecond(() => playSeries({ left: follower, right: 'cpu-3', matches: 30 }).ticks),
  environment: millionsPerSecond(() => environmentSteps(300_000)),
});
report('Million ticks a second, two CPUs', speed.cpus, speed.bare);
report('Million ticks a second, a snapshot each tick', speed.snapshots, speed.bare);
report('Million ticks a second, a bot against a CPU', speed.bot, speed.bare);
report('Million environment steps a second', speed.environment);

const node =
  (...args) =>
  () =>
    msOf(() => execFileSync(process.execPath, args, { stdio: 'ignore' }));
const start = await medians(ROUNDS, {
  empty: node('--input-type=module', '-e', ''),
  library: node('--input-type=module', '-e', "import 'ddd-pong'"),
  help: node('dist/node/cli.js', '--help'),
});
report('ms for Node to import the library', start.library, start.empty);
report('ms for ddd-pong --help', start.help, start.empty);
