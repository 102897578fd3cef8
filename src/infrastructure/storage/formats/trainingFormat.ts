import * as v from 'valibot';
import { DRILL_IDS, Training, TUTORIAL_STEPS } from '../../../domain/career/index.ts';
import type { JsonFormat } from '../JsonFormat.ts';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Results = v.object({ bests: v.record(v.picklist(DRILL_IDS), Count), rungsWon: v.array(Count) });

/** The stored field `lessonsPassed` holds the tutorial's steps by number. */
export const trainingFormat: JsonFormat<Training> = {
  name: 'training results',
  schema: v.pipe(
    v.object({ ...Results.entries, assisted: Results, lessonsPassed: v.array(Count) }),
    v.transform(({ assisted, lessonsPassed, ...standard }) => {
      const stepsPassed = TUTORIAL_STEPS.filter((_, number) => lessonsPassed.includes(number));
      return new Training({ standard, assisted }, stepsPassed);
    }),
  ),
  toData: ({ results, stepsPassed }) => ({
    ...results.standard,
    assisted: results.assisted,
    lessonsPassed: stepsPassed.map((step) => TUTORIAL_STEPS.indexOf(step)),
  }),
  migrations: [
    // Version 1 had no assisted results, and said only whether the whole tutorial was done.
    ({ isTaught, ...version1 }: { isTaught?: unknown }) => ({
      ...version1,
      assisted: { bests: {}, rungsWon: [] },
      lessonsPassed: isTaught === true ? [0, 1, 2, 3] : [],
    }),
  ],
};
