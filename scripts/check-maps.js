// Reads every map that a folder's expected.json lists, and compares its counts of tiles and objects.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';

const [folder] = process.argv.slice(2);
const expected = Object.entries(JSON.parse(readFileSync(path.join(folder, 'expected.json'), 'utf8')));
assert.ok(expected.length > 0);

for (const [map, counts] of expected) {
  const output = execFileSync(process.execPath, ['dist/node/cli.js', 'arena', path.join(folder, map), '--json']);
  assert.deepEqual(JSON.parse(output).found, counts, map);
}
console.log(`All ${expected.length} maps give their counts.`);
