// Checks that line ends change nothing: neither in a checkout made as Git for Windows makes one,
// nor when an editor then saves every file with CRLF.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const copy = mkdtempSync(path.join(tmpdir(), 'ddd-pong-line-ends-'));
// A repository of its own, so that work which is not committed yet is checked too.
const env = { ...process.env, GIT_DIR: path.join(copy, '.git'), GIT_WORK_TREE: '.' };
const git = (...args) => execFileSync('git', args, { env, encoding: 'utf8' });
const run = (command) => execSync(command, { cwd: copy, stdio: 'inherit' });
const read = (file) => readFileSync(path.join(copy, file), 'utf8');

/** An asset's name holds a hash of its contents, and those include the lessons and the game's version. */
function buildAssets() {
  run('npx vite build --logLevel warn');
  return readdirSync(path.join(copy, 'dist/web/assets'));
}

try {
  git('init', '--quiet');
  git('add', '--all');
  git('-c', 'core.autocrlf=true', 'checkout-index', '--all', `--prefix=${copy}/`);
  symlinkSync(path.resolve('node_modules'), path.join(copy, 'node_modules'), 'junction');
  const textFiles = [...git('ls-files', '--eol').matchAll(/^i\/lf .*\t(.+)$/gm)].map(([, file]) => file);
  assert.deepEqual(
    textFiles.filter((file) => read(file).includes('\r\n')),
    [],
    'Git checked files out with CRLF',
  );
  const assets = buildAssets();

  // Maps are left alone, since the site offers one for download byte for byte.
  for (const file of textFiles.filter((name) => !name.startsWith('arenas/')))
    writeFileSync(path.join(copy, file), read(file).replaceAll('\n', '\r\n'));
  assert.deepEqual(buildAssets(), assets);
  run('node scripts/update-lessons.js --check');
  console.log(`The site is the same with CRLF in its ${textFiles.length} text files.`);
} finally {
  rmSync(copy, { recursive: true });
}
