import { presets } from '../../../src/domain/game/index.ts';
import { Recording, replaysToDrop, SavedReplay } from '../../../src/domain/replay/index.ts';
import { isWorthSaving, MAX_UNSTARRED_REPLAYS } from '../../../src/domain/replay/retentionPolicy.ts';

const savedAt = (time) => new SavedReplay(`replay ${time}`, {}, time);
const recent = Array.from({ length: MAX_UNSTARRED_REPLAYS }, (_, index) => savedAt(100 + index));

describe('the replay collection', () => {
  it('drops the oldest replay when there is one too many', () => {
    const oldest = savedAt(1);

    expect([replaysToDrop(recent), replaysToDrop([oldest, ...recent])]).toEqual([[], [oldest]]);
  });

  it('never drops a starred replay, and does not count it', () => {
    const starred = [savedAt(1), savedAt(900)].map((replay) => replay.withStar(true, 1000));

    expect([replaysToDrop([...starred, ...recent]), starred[0].canBeDeleted]).toEqual([[], false]);
  });

  it('counts an old replay as new once its star is removed', () => {
    const unstarred = savedAt(1).withStar(true, 2).withStar(false, 500);

    expect(replaysToDrop([unstarred, ...recent])).toEqual([recent[0]]);
  });

  it('does not count a replay as new for any other change of star', () => {
    expect(savedAt(1).withStar(false, 500).unstarredAt).toBeUndefined();
    expect(savedAt(1).withStar(true, 2).withStar(true, 500).unstarredAt).toBeUndefined();
  });
});

it('a match is worth saving once play has begun', () => {
  const recording = new Recording(presets.basic, 1, { left: 'Ann', right: 'Bo' });
  expect(isWorthSaving(recording)).toBe(false);

  recording.add(0, 0);

  expect(isWorthSaving(recording)).toBe(true);
});
