import { canStart, seatHoldMs } from '../../../src/domain/lobby/index.ts';

const READY = { isReady: true, isAway: false };

it.each([
  ['ready', READY, true],
  ['not ready', { ...READY, isReady: false }, false],
  ['ready but away', { ...READY, isAway: true }, false],
  ['missing', undefined, false],
])('whether a match can start against a rival who is %s', (_, rival, expected) => {
  expect([canStart({ left: READY, right: rival }), canStart({ left: rival, right: READY })]).toEqual([
    expected,
    expected,
  ]);
});

it.each([
  [{ isAlone: true, isQuick: false }, 600],
  [{ isAlone: false, isQuick: false }, 30],
  [{ isAlone: true, isQuick: true }, 30],
])('between matches, a seat with %j is held for %i seconds', (room, seconds) => {
  expect(seatHoldMs(room)).toBe(seconds * 1000);
});
