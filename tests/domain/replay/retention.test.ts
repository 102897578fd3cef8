import { MAX_RECENT_REPLAYS, replaysToDrop } from '../../../src/domain/replay/index.ts';

const recent = Array.from({ length: MAX_RECENT_REPLAYS }, (_, index) => ({ isKept: false, savedAt: 100 + index }));

it('lets the oldest replay go when there is one too many', () => {
  const oldest = { isKept: false, savedAt: 1 };

  expect([replaysToDrop(recent), replaysToDrop([oldest, ...recent])]).toEqual([[], [oldest]]);
});

it('keeps a starred replay, however old', () => {
  expect(replaysToDrop([{ isKept: true, savedAt: 1 }, ...recent])).toHaveLength(0);
});

it('counts an old replay as new once its star is taken off', () => {
  expect(replaysToDrop([{ isKept: false, savedAt: 1, unstarredAt: 500 }, ...recent])).toEqual([recent[0]]);
});
