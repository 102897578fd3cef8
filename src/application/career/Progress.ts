import * as v from 'valibot';
import type { Notices } from '../notices/Notices.ts';
import { JsonFormat } from '../storage/JsonFormat.ts';
import type { TransactionalStore } from '../storage/KeyValueStore.ts';
import { StoredValue } from '../storage/StoredValue.ts';
import { DRILL_IDS, type DrillId } from './coach/drills.ts';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Results = v.object({
  bests: v.record(v.picklist(DRILL_IDS), Count),
  /** From 0, the lowest. */
  rungsWon: v.array(Count),
});

type Results = v.InferOutput<typeof Results>;

const NONE: Results = { bests: {}, rungsWon: [] };

/** Version 1 had no `assisted`, and said only whether all the lessons were done. */
const Schema = v.pipe(
  v.object({
    ...Results.entries,
    assisted: v.optional(Results, NONE),
    lessonsPassed: v.optional(v.array(Count), []),
    isTaught: v.optional(v.boolean()),
  }),
  v.transform(({ isTaught, ...progress }) => (isTaught ? { ...progress, lessonsPassed: [0, 1, 2, 3] } : progress)),
);

type Value = v.InferOutput<typeof Schema>;

/** How far the player has got with the coach. */
export class Progress extends StoredValue<Value> {
  constructor(
    private readonly database: TransactionalStore,
    notices: Notices,
  ) {
    super(
      new JsonFormat('training results', 2, Schema, { ...NONE, assisted: NONE, lessonsPassed: [] }),
      database,
      notices,
    );
  }

  passLesson(lesson: number): void {
    void this.change((progress) => ({ ...progress, lessonsPassed: including(lesson, progress.lessonsPassed) }));
  }

  score(drill: DrillId, score: number, isAssisted: boolean): void {
    this.#keep(isAssisted, ({ bests }) => ({ bests: { ...bests, [drill]: Math.max(bests[drill] ?? 0, score) } }));
  }

  winRung(rung: number, isAssisted: boolean): void {
    this.#keep(isAssisted, ({ rungsWon }) => ({ rungsWon: including(rung, rungsWon) }));
  }

  #keep(isAssisted: boolean, change: (results: Results) => Partial<Results>): void {
    void this.change((progress) =>
      isAssisted
        ? { ...progress, assisted: { ...progress.assisted, ...change(progress.assisted) } }
        : { ...progress, ...change(progress) },
    );
    this.database.protect();
  }
}

function including(number: number, numbers: readonly number[]): number[] {
  return [...new Set([...numbers, number])];
}
