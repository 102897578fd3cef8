// A rule that cannot fail guards nothing. This breaks each one in a copy of the project and expects to be caught.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import layers from '../.dependency-cruiser.js';

const LAYER_BREACHES = {
  'domain-imports-only-itself': ['domain/breach.ts', "import 'inversify';"],
  'application-points-inward': ['application/breach.ts', "import '../infrastructure/browser/Stage.ts';"],
  'infrastructure-points-inward': ['infrastructure/breach.ts', "import '../presentation/page/Screen.ts';"],
  'presentation-points-inward': [
    'presentation/breach.tsx',
    "import type { Stage } from '../infrastructure/browser/Stage.ts'; export const a = <p />;",
  ],
  'phaser-stays-in-its-folder': ['presentation/engine.ts', "import 'phaser';"],
  'colyseus-stays-in-its-folder': ['presentation/rooms.ts', "import 'colyseus.js';"],
  'library-is-headless': ['testing/breach.ts', "import '../wiring/plain.ts';"],
  'no-cycles': ['domain/cycle.ts', "import './cycle.ts';"],
  'every-import-resolves': ['presentation/lost.ts', "import './nowhere.ts';"],
};
const UNREPEATABLE = [
  'Math.sin',
  'Math.pow',
  'Math.hypot',
  'Math.exp',
  'Math.log',
  'Math.random',
  '2 ** 0.5',
  'Date',
  'performance',
];
const OUTSIDE_THE_CORE = ['document', 'process'];

const copy = mkdtempSync(path.join(tmpdir(), 'ddd-pong-guards-'));
const write = (file, code) => writeFileSync(path.join(copy, 'src', file), code);
const mentionAll = (names) => `export const breaches = [${names.join(', ')}];`;

function expectCaught(script, complaints) {
  const { status, stdout } = spawnSync(`npm run ${script}`, { cwd: copy, shell: true, encoding: 'utf8' });
  for (const complaint of complaints) {
    const isCaught = status !== 0 && stdout.includes(complaint);
    console.log(`${isCaught ? 'caught' : 'MISSED'}  ${complaint}`);
    if (!isCaught) process.exitCode = 1;
  }
}

try {
  const sources = ['src', 'build', 'package.json', '.gitignore', '.oxlintrc.json', '.dependency-cruiser.js'];
  for (const name of [...sources, 'tsconfig.json', 'tsconfig.base.json', 'tsconfig.core.json']) {
    cpSync(name, path.join(copy, name), { recursive: true });
  }
  symlinkSync(path.resolve('node_modules'), path.join(copy, 'node_modules'), 'junction');

  for (const [file, code] of Object.values(LAYER_BREACHES)) write(file, code);
  write('domain/unrepeatable.ts', mentionAll(UNREPEATABLE));
  write('application/outside.ts', mentionAll(OUTSIDE_THE_CORE));

  expectCaught(
    'check:layers',
    layers.forbidden.map(({ name }) => `${name}: src/${LAYER_BREACHES[name][0]}`),
  );
  expectCaught(
    'check:lint',
    UNREPEATABLE.map((code) => `${code} can differ`),
  );
  expectCaught(
    'check:types',
    OUTSIDE_THE_CORE.map((name) => `Cannot find name '${name}'`),
  );
} finally {
  rmSync(copy, { recursive: true });
}
