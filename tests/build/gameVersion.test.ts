import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gameVersion, playSampleMatches } from '../../build/gameVersion.ts';
import { POWERS } from '../../src/domain/arena/index.ts';
import { ofType } from '../support/players.ts';

const COPIED = ['src/domain', 'src/application/lobby/messages.ts', 'build/gameVersion.ts'];

/** The version of a copy of the source, in which every file has been edited. */
function versionAfter(edit) {
  const copy = mkdtempSync(path.join(tmpdir(), 'ddd-pong-version-'));
  try {
    for (const name of COPIED) cpSync(name, path.join(copy, name), { recursive: true });
    for (const name of readdirSync(copy, { recursive: true }).filter((file) => /\.(ts|json)$/.test(file))) {
      const file = path.join(copy, name);
      writeFileSync(file, edit(readFileSync(file, 'utf8'), name));
    }
    return require(path.join(copy, 'build/gameVersion.ts')).gameVersion();
  } finally {
    rmSync(copy, { recursive: true });
  }
}

describe('the game’s version', () => {
  const version = gameVersion();
  const TIMEOUT_MS = 30_000;

  it(
    'stays the same after new comments, other line ends and a renamed constant',
    () => {
      const reword = (text, name) =>
        `${name.endsWith('.ts') ? '// A comment.' : ''}\n${text}`
          .replaceAll('TICKS_PER_SECOND', 'TICKS_IN_A_SECOND')
          .replaceAll(/\r?\n/g, '\r\n');

      expect(versionAfter(reword)).toEqual(version);
    },
    TIMEOUT_MS,
  );

  it.each([
    ['the ball’s physics', /Math\.sqrt\(discriminant\)/, '(Math.sqrt(discriminant) + 1e-6)'],
    ['the protocol’s number', /PROTOCOL_VERSION = /, '$&1 + '],
  ])(
    'changes with %s',
    (_, before, after) => expect(versionAfter((text) => text.replace(before, after))).not.toEqual(version),
    TIMEOUT_MS,
  );

  it('comes from matches in which every power-up is collected, and everything else can happen', () => {
    const events = playSampleMatches().flatMap((tick) => tick.events);

    expect(new Set(ofType('collect', events).map(({ power }) => power))).toEqual(new Set(Object.keys(POWERS)));
    expect([...new Set(events.map(({ type }) => type))]).toEqual(
      expect.arrayContaining([
        'serve',
        'bounce',
        'hit',
        'glance',
        'let',
        'score',
        'gameOver',
        'portal',
        'boost',
        'use',
        'expire',
      ]),
    );
  });
});
