import { Idleness } from '../../../src/domain/lobby/index.ts';

const UNREADY = { isReady: false, isAway: false, hasRival: true };

it.each([
  ['not ready', UNREADY, true],
  ['ready but away', { ...UNREADY, isReady: true, isAway: true }, true],
  ['ready', { ...UNREADY, isReady: true }, false],
  ['not ready, with nobody waiting', { ...UNREADY, hasRival: false }, false],
])('whether a player who is %s becomes idle at 15 seconds', (_, player, expected) => {
  const idleness = new Idleness();

  const seen = [0, 14_999, 15_000].map((now) => (idleness.update(player, now), idleness.isIdle));

  expect(seen).toEqual([false, false, expected]);
});
