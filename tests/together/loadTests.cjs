const { readdirSync } = require('node:fs');
const path = require('node:path');

const folder = path.join(__dirname, '..');
const slowness = (file) =>
  ['pinned', 'anyArena', 'properties', 'Cpu', 'anyNetwork'].findIndex((name) => file.includes(name));

/** Many test files as one, so that the source is compiled and warmed up once. The slowest come last. */
module.exports = function loadTests(isWanted) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.test.ts') && isWanted(file));

  describe.each(files.toSorted((a, b) => slowness(a) - slowness(b)))('%s', (file) => {
    require(path.join(folder, file));
  });
};
