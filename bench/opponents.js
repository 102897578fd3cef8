// Checks the CPU levels' win rates under modern rules, over 400 matches a pair with sides swapped. Fails on a miss.
import { playSeries } from 'ddd-pong';
import { beginner, beginnerOnKeys, regular, scripts } from './modelPlayers.js';
import { checkTarget } from './report.js';

const MATCHES = 400;
const seed = Number(process.env.SEED ?? 1);

function check(name, left, right, target) {
  const { wins } = playSeries({ left, right, seed, matches: MATCHES, swapSides: true });
  checkTarget(name, (100 * wins.left) / MATCHES, target);
}

for (const level of [2, 3, 4, 5])
  check(`cpu-${level} beats cpu-${level - 1}`, `cpu-${level}`, `cpu-${level - 1}`, [70, 90]);
check('a beginner beats cpu-1', beginner, 'cpu-1', [60, 100]);
check('a beginner on keys beats cpu-1', beginnerOnKeys, 'cpu-1', [60, 100]);
check('cpu-5 beats a regular', 'cpu-5', regular(seed), [55, 100]);

if (!process.argv.includes('--quick')) {
  for (const level of [3, 4, 5]) {
    for (const [name, script] of Object.entries(scripts))
      check(`"${name}" beats cpu-${level}`, script, `cpu-${level}`, [0, 5]);
  }
  for (const [name, left] of Object.entries({
    beginner,
    regular: regular(seed),
    'cpu-1': 'cpu-1',
    'cpu-3': 'cpu-3',
    'cpu-5': 'cpu-5',
  })) {
    let margins = 0;
    playSeries({
      left,
      right: 'adaptive',
      seed,
      matches: MATCHES,
      onMatch: ({ score }) => (margins += Math.abs(score.left - score.right)),
    });
    console.log(`adaptive against ${name}: won or lost by ${(margins / MATCHES).toFixed(1)} points on average`);
  }
}
