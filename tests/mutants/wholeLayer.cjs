// A layer's tests as one file, so that the source is loaded once for each mutant. The slowest come last.
const { readdirSync } = require('node:fs');
const path = require('node:path');

const folder = path.join(__dirname, '..', process.env.LAYER ?? 'domain');
const slowness = (file) =>
  ['pinned', 'anyArena', 'properties', 'Cpu', 'anyNetwork'].findIndex((name) => file.includes(name));
const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.test.ts'));

describe.each(files.toSorted((a, b) => slowness(a) - slowness(b)))('%s', (file) => {
  require(path.join(folder, file));
});
