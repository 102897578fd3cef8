import { readdirSync } from 'node:fs';

const [number, mode] = process.argv.slice(2);
const folders = readdirSync('exercises').filter((name) => /^\d+-/.test(name));
const folder = folders.find((name) => name.startsWith(`${number}-`));

if (!folder || ![undefined, 'watch', ...(number === '5' ? ['play'] : [])].includes(mode)) {
  console.error('Choose an exercise by its number, as in "npm run exercise 1". Add "watch" to rerun it on each save.');
  for (const name of folders) console.error(`  exercises/${name}`);
  process.exitCode = 1;
} else if (mode === 'play') {
  // Vite runs TypeScript as it is.
  const { runnerImport } = await import('vite');
  await runnerImport(`./exercises/${folder}/play.ts`);
} else {
  const { run } = await import('jest');
  console.log(`The brief is in exercises/${folder}/README.md\n`);
  const watching = mode === 'watch' ? ['--watchAll', '--roots', '<rootDir>/exercises', '<rootDir>/src'] : [];
  await run([folder, '--config', 'exercises/jest.config.js', ...watching]);
}
