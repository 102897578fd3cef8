import { readdirSync, readFileSync } from 'node:fs';
import { readReplay } from '../../src/index.ts';
import expected from './expected.json';

it.each(readdirSync('tests/golden').filter((name) => name.endsWith('.pong')))('%s plays as it always has', (name) => {
  const { score, ticks, checksums } = readReplay(readFileSync(`tests/golden/${name}`));

  expect({ score, ticks, checksum: checksums.at(-1) }).toEqual(expected[name]);
});
