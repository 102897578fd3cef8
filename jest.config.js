export default {
  testMatch: ['<rootDir>/tests/**/*.test.ts'],
  // Looking up Math through Jest's sandbox takes longer than the rest of a game tick.
  sandboxInjectedGlobals: ['Math', 'Number', 'Infinity'],
  transform: {
    '\\.ts$|modelPlayers': ['@swc/jest', { jsc: { target: 'es2023', transform: { useDefineForClassFields: false } } }],
  },
};
