import * as v from 'valibot';
import { PRESET_NAMES } from '../../../domain/game/index.ts';
import { SavedReplay } from '../../../domain/replay/index.ts';
import type { JsonFormat } from '../JsonFormat.ts';

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** The stored field `isKept` is the star. */
export const savedReplayFormat: JsonFormat<SavedReplay> = {
  name: 'replay',
  schema: v.pipe(
    v.object({
      id: v.string(),
      savedAt: Time,
      isKept: v.boolean(),
      unstarredAt: v.optional(Time),
      players: v.object({ left: v.string(), right: v.string() }),
      score: v.object({ left: v.number(), right: v.number() }),
      rules: v.optional(v.picklist(PRESET_NAMES)),
      ticks: v.number(),
      file: v.string(),
    }),
    v.transform(
      ({ id, savedAt, isKept, unstarredAt, ...rest }) => new SavedReplay(id, rest, savedAt, isKept, unstarredAt),
    ),
  ),
  toData: ({ isStarred, contents, ...idAndTimes }) => ({ ...idAndTimes, isKept: isStarred, ...contents }),
  maxLength: 12_000_000,
};
