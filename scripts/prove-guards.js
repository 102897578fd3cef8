// Proves that each architecture rule can fail: it breaks them all in a copy of the project, and expects the errors.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import layers from '../.dependency-cruiser.js';
import contextMap from '../src/context-map.json' with { type: 'json' };

const CONTEXTS = Object.keys(contextMap);

/** For each rule, a file that breaks it. */
const VIOLATIONS = {
  ...Object.fromEntries(
    CONTEXTS.map((context) => {
      const forbidden = CONTEXTS.findLast((other) => other !== context && !contextMap[context].includes(other));
      return [
        `${context}-follows-the-context-map`,
        [`domain/${context}/violation.ts`, `import '../${forbidden}/index.ts';`],
      ];
    }),
  ),
  'domain-holds-only-contexts': ['wiring/stray.ts', "import '../domain/violation.ts';"],
  'context-is-entered-by-its-index': ['application/shortcut.ts', "import '../domain/game/Ball.ts';"],
  'no-folder-cycles': ['application/notices/loop.ts', "import '../storage/loop.ts';", 'application/notices'],
  'domain-imports-only-itself': ['domain/violation.ts', "import 'inversify';"],
  'application-points-inward': ['application/violation.ts', "import '../infrastructure/browser/CanvasHost.ts';"],
  'infrastructure-points-inward': ['infrastructure/violation.ts', "import '../presentation/page/Screen.ts';"],
  'presentation-points-inward': [
    'presentation/violation.tsx',
    "import type { CanvasHost } from '../infrastructure/browser/CanvasHost.ts'; export const a = <p />;",
  ],
  'phaser-stays-in-its-folder': ['presentation/engine.ts', "import 'phaser';"],
  'colyseus-stays-in-its-folder': ['presentation/rooms.ts', "import '@colyseus/sdk';"],
  'library-is-headless': ['testing/violation.ts', "import '../wiring/factories.ts';"],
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
const mentionAll = (names) => `export const violations = [${names.join(', ')}];`;

function expectCaught(script, messages) {
  const { status, stdout } = spawnSync(`npm run ${script}`, { cwd: copy, shell: true, encoding: 'utf8' });
  for (const message of messages) {
    const isCaught = status !== 0 && stdout.includes(message);
    console.log(`${isCaught ? 'caught' : 'MISSED'}  ${message}`);
    if (!isCaught) process.exitCode = 1;
  }
}

try {
  const sources = ['src', 'build', 'package.json', '.gitignore', '.oxlintrc.json', '.dependency-cruiser.js'];
  for (const name of [...sources, 'tsconfig.json', 'tsconfig.base.json', 'tsconfig.core.json']) {
    cpSync(name, path.join(copy, name), { recursive: true });
  }
  symlinkSync(path.resolve('node_modules'), path.join(copy, 'node_modules'), 'junction');

  for (const [file, code] of Object.values(VIOLATIONS)) write(file, code);
  write('application/storage/loop.ts', "import '../notices/Notices.ts';");
  write('application/twoSignals.ts', "import { Signal } from '@preact/signals-core'; export const a = Signal;");
  write('domain/unrepeatable.ts', mentionAll(UNREPEATABLE));
  write('application/outside.ts', mentionAll(OUTSIDE_THE_CORE));

  expectCaught(
    'check:layers',
    layers.forbidden.map(({ name }) => `${name}: src/${VIOLATIONS[name][2] ?? VIOLATIONS[name][0]}`),
  );
  expectCaught('check:lint', [
    ...UNREPEATABLE.map((code) => `${code} can differ`),
    "'Signal' import from '@preact/signals-core' is restricted",
  ]);
  expectCaught(
    'check:types',
    OUTSIDE_THE_CORE.map((name) => `Cannot find name '${name}'`),
  );
} finally {
  rmSync(copy, { recursive: true });
}
