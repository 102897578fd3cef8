// Copies the source that the lessons quote into their Markdown, so that it also shows in the repository.
// With --check it changes nothing, and fails if a copy is out of date.
import { readdirSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const { withExcerpts } = (await runnerImport('./build/excerpts.ts')).module;
const { readText } = (await runnerImport('./build/readText.ts')).module;

for (const name of readdirSync('docs/lessons')) {
  const file = `docs/lessons/${name}`;
  const lesson = readText(file);
  const updated = withExcerpts(lesson, file);
  if (updated === lesson) continue;

  if (process.argv.includes('--check')) {
    console.error(`${file} quotes code that has changed. Check its prose, and run npm run format.`);
    process.exitCode = 1;
  } else {
    writeFileSync(file, updated);
  }
}
