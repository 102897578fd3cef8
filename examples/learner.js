// Learns to beat the level 1 CPU from rewards alone, by evolving six weights.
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
const total = (numbers) => numbers.reduce((sum, number) => sum + number);

/** Counts wins on seeds that training never uses. */
function evaluate(weights, when) {
  const wins = playMany(weights, 1_000_000, 50).filter((lead) => lead > 0).length;
  console.log(`${when}: won ${wins} of 50`);
  return wins;
}

// Seeded, so that every run learns the same way.
let state = 1;
const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;

let weights = [0, 0, 0, 0, 0, 0];
evaluate(weights, 'Before training');

// Each generation tries forty variations on the same matches, and continues from the average of the best five.
for (let generation = 1; generation <= 25; generation++) {
  const best = Array.from({ length: 40 }, () => weights.map((weight) => weight + (random() - 0.5) * 10))
    .map((trial) => ({ trial, lead: total(playMany(trial, generation * 3, 3)) }))
    .toSorted((a, b) => b.lead - a.lead)
    .slice(0, 5);
  weights = weights.map((_, index) => total(best.map(({ trial }) => trial[index])) / best.length);
}

const wins = evaluate(weights, `After ${(performance.now() / 1000).toFixed(0)} seconds`);
process.exitCode = wins > 25 ? 0 : 1;
