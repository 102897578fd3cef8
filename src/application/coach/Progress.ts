import * as v from 'valibot';
import { Format } from '../memory/Format.ts';
import type { SharedShelf } from '../memory/Shelf.ts';
import { Stored } from '../memory/Stored.ts';
import type { Notices } from '../screens/Notices.ts';
import { DRILL_IDS, type DrillId } from './drills.ts';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Schema = v.object({
  isTaught: v.boolean(),
  bests: v.record(v.picklist(DRILL_IDS), Count),
  /** From 0, the lowest. */
  rungsWon: v.array(Count),
});

/** How far the player has got with the coach. */
export class Progress extends Stored<v.InferOutput<typeof Schema>> {
  constructor(shelf: SharedShelf, notices: Notices) {
    super(new Format('training results', 1, Schema, { isTaught: false, bests: {}, rungsWon: [] }), shelf, notices);
  }

  finishLessons(): void {
    void this.change((progress) => ({ ...progress, isTaught: true }));
  }

  score(drill: DrillId, score: number): void {
    void this.change(({ bests, ...rest }) => ({
      ...rest,
      bests: { ...bests, [drill]: Math.max(bests[drill] ?? 0, score) },
    }));
  }

  winRung(rung: number): void {
    void this.change(({ rungsWon, ...rest }) => ({ ...rest, rungsWon: [...new Set([...rungsWon, rung])] }));
  }
}
