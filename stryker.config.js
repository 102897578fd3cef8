import jest from './jest.config.js';

// One layer at a time, against that layer's own tests. LAYER=application chooses the other.
const layer = process.env.LAYER ?? 'domain';

export default {
  mutate: [`src/${layer}/**/*.ts`],
  testRunner: 'jest',
  jest: {
    config: {
      ...jest,
      roots: [`<rootDir>/tests/${layer}`],
      runner: './build/mutation/FailFastJestRunner.js',
      testEnvironment: './build/mutation/FailFastEnvironment.cjs',
    },
    enableFindRelatedTests: false,
  },
  // Stryker reads a tsconfig through an API that TypeScript 7 does not have, and needs nothing from it.
  tsconfigFile: 'none',
  disableTypeChecks: false,
  ignorePatterns: ['dist', 'test-results', 'exercises'],
  incremental: true,
  incrementalFile: `reports/${layer}.json`,
  reporters: ['progress-append-only', 'clear-text', 'html'],
  clearTextReporter: { reportTests: false, logTests: false },
  concurrency: 2,
  thresholds: { break: 95 },
};
