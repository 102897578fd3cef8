// The last exercise runs the court's presenter, which brings decorators and inversify with it.
const jsc = {
  target: 'es2023',
  parser: { syntax: 'typescript', decorators: true },
  transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
};

export default {
  rootDir: '..',
  roots: ['<rootDir>/exercises'],
  testMatch: ['**/*.test.ts'],
  verbose: true,
  transform: { '\\.[jt]s$': ['@swc/jest', { jsc }] },
  transformIgnorePatterns: ['/node_modules/(?!@?inversify)'],
};
