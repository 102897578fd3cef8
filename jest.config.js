export default {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/tests/**/*.test.ts'],
  // Reaching Math through Jest's sandbox costs more than the rest of a tick.
  sandboxInjectedGlobals: ['Math', 'Number', 'Infinity'],
  maxWorkers: 2,
  workerThreads: true,
  transform: { '\\.ts$|sparringPartners': ['@swc/jest', { jsc: { target: 'es2023' } }] },
};
