import { Arena, arenaPlans, ORIGINAL_POWERS } from '../../../src/domain/arena/index.ts';
import { checksumOf, fingerprint } from '../../../src/domain/game/index.ts';
import { cpuFor } from '../../../src/domain/opponent/index.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { playOut } from '../../support/players.ts';

// How the CPUs play is tuned by measurement, so these tests pin it, and it changes only on purpose.
// After such a change, run the opponents' benchmark, and pin the new hashes.
it.each([
  ['cpu-1', 'cpu-2', 'modern', undefined, 60, 2067121022],
  ['cpu-3', 'cpu-5', 'modern', undefined, 60, 1328268788],
  ['cpu-1', 'adaptive', 'modern', undefined, 90, 456863775],
  ['adaptive', 'cpu-5', 'modern', undefined, 90, 4198613122],
  ['cpu-1', 'cpu-4', 'arcade', undefined, 40, 3445176168],
  ['cpu-1', 'cpu-3', 'basic', undefined, 30, 1635995701],
  ['cpu-2', 'cpu-4', 'modern', 'wormholes', 14, 930390819],
  ['cpu-2', 'cpu-2', 'arcade', 'crystals', 25, 1543352390],
])('%s plays %s under %s rules (%s) as it was tuned to', (left, right, rules, arena, seconds, pinned) => {
  const builder = aGame().withRules(rules).withSeed(1972);
  const game = (arena ? builder.withArena(new Arena(arenaPlans[arena], ORIGINAL_POWERS)) : builder).build();

  const events = playOut(game, { left: cpuFor(left, 'left', 1972), right: cpuFor(right, 'right', 1972) }, seconds);

  expect(fingerprint(Buffer.from(JSON.stringify([events, checksumOf(game.snapshot())])))).toBe(pinned);
});
