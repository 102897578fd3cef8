export default {
  testMatch: ['<rootDir>/tests/**/*.test.ts'],
  // Reaching Math through Jest's sandbox costs more than the rest of a tick.
  sandboxInjectedGlobals: ['Math', 'Number', 'Infinity'],
  transform: {
    '\\.ts$|modelPlayers': ['@swc/jest', { jsc: { target: 'es2023', transform: { useDefineForClassFields: false } } }],
  },
};
