// Reads the maps in arenas/ into plain plans, so that playing a shipped arena needs no map reader.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const { readMap } = (await runnerImport('./src/infrastructure/tiled/readMap.ts')).module;

const names = readdirSync('arenas').flatMap((file) => /^(?!starter)(.+)\.tmx$/.exec(file)?.[1] ?? []);
const lines = names.map((name) => {
  const { plan, problems } = readMap(`${name}.tmx`, (path) => readFileSync(`arenas/${path}`));
  if (problems.length > 0) throw new Error(`${name}: ${problems.join('; ')}`);
  return `"${name}": ${JSON.stringify(plan)}`;
});
writeFileSync('src/domain/arena/shipped.json', `{\n${lines.join(',\n')}\n}\n`);
