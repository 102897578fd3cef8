// Learns to beat the level 1 CPU from rewards alone, by hill climbing on six weights.
//   node examples/learner.js
import { createEnvironment } from 'ddd-pong';

const environment = createEnvironment({ opponent: 'cpu-1', frameSkip: 4 });

/** The whole policy: a weighted sum of what it observes. Returns how many points it won or lost the match by. */
function play(weights, seed) {
  let { observation } = environment.reset(seed);
  let lead = 0;
  for (;;) {
    const step = environment.step(observation.reduce((sum, value, index) => sum + value * weights[index], 0));
    lead += step.reward;
    if (step.terminated || step.truncated) return lead;
    observation = step.observation;
  }
}

const playMany = (weights, firstSeed, matches) =>
  Array.from({ length: matches }, (_, match) => play(weights, firstSeed + match));
const total = (leads) => leads.reduce((sum, lead) => sum + lead);

/** On seeds that training never uses. */
function examine(weights, when) {
  const wins = playMany(weights, 1_000_000, 50).filter((lead) => lead > 0).length;
  console.log(`${when}: won ${wins} of 50`);
  return wins;
}

// Seeded, so that every run learns the same way.
let state = 1;
const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;

let weights = [0, 0, 0, 0, 0, 0];
examine(weights, 'Before training');

for (let round = 1; round <= 200; round++) {
  const challenger = weights.map((weight) => weight + (random() - 0.5) * 6);
  if (total(playMany(challenger, round * 3, 3)) > total(playMany(weights, round * 3, 3))) weights = challenger;
}

const wins = examine(weights, `After ${(performance.now() / 1000).toFixed(0)} seconds`);
process.exitCode = wins > 25 ? 0 : 1;
