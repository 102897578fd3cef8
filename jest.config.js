// A whole run takes half the time as two big files. Any argument, such as a name, runs each file by itself.
const isWholeRun = process.argv.length === 2;

export default {
  testEnvironment: 'node',
  testMatch: [isWholeRun ? '<rootDir>/tests/together/{application,otherLayers}.cjs' : '<rootDir>/tests/**/*.test.ts'],
  // Reaching Math through Jest's sandbox costs more than the rest of a tick.
  sandboxInjectedGlobals: ['Math', 'Number', 'Infinity'],
  maxWorkers: 2,
  workerThreads: true,
  transform: { '\\.ts$|sparringPartners': ['@swc/jest', { jsc: { target: 'es2023' } }] },
};
