import * as fc from 'fast-check';

// The same cases on every run. Set PROPERTY_SEED to try others.
fc.configureGlobal({
  seed: Number(process.env.PROPERTY_SEED ?? 1972),
  // Nobody reads a mutant's counterexample, so no time is spent on shrinking it.
  endOnFailure: 'STRYKER_MUTATOR_WORKER' in process.env,
});

/** `npm run test:fuzz` asks for far more cases than `npm test` has time for. */
export const fuzzRuns = (usual) => Number(process.env.FUZZ_RUNS ?? usual);

export { fc };
