import { Repository } from '../shared/index.ts';
import { medalFor, type DrillId, type Medal } from './medals.ts';
import { changeCategory, type ByCategory, type Category } from './resultCategory.ts';

/** In the order that a new player meets them. */
export const TUTORIAL_STEPS = ['move', 'return', 'aim', 'slice'] as const;

export type TutorialStep = (typeof TUTORIAL_STEPS)[number];

interface TrainingResults {
  readonly bests: Partial<Record<DrillId, number>>;
  readonly rungsWon: readonly number[];
}

const NONE: TrainingResults = { bests: {}, rungsWon: [] };

export abstract class TrainingRepository extends Repository<Training> {}

/** Aggregate: how far the player has got in the tutorial, the drills and the campaign. It is immutable. */
export class Training {
  constructor(
    readonly results: ByCategory<TrainingResults> = { standard: NONE, assisted: NONE },
    readonly stepsPassed: readonly TutorialStep[] = [],
  ) {}

  get hasFinishedTutorial(): boolean {
    return TUTORIAL_STEPS.every((step) => this.stepsPassed.includes(step));
  }

  /** An assisted score earns a medal too. */
  medalIn(drill: DrillId): Medal | undefined {
    const { standard, assisted } = this.results;
    return medalFor(drill, Math.max(standard.bests[drill] ?? 0, assisted.bests[drill] ?? 0));
  }

  /** Undefined if the rung has not been won. A standard win outranks an assisted one. */
  categoryOfWin(rung: number): Category | undefined {
    return (['standard', 'assisted'] as const).find((category) => this.results[category].rungsWon.includes(rung));
  }

  passStep(step: TutorialStep): Training {
    return new Training(this.results, including(step, this.stepsPassed));
  }

  finishDrill(drill: DrillId, score: number, category: Category): Training {
    return this.#change(category, ({ bests, rungsWon }) => ({
      bests: { ...bests, [drill]: Math.max(bests[drill] ?? 0, score) },
      rungsWon,
    }));
  }

  winRung(rung: number, category: Category): Training {
    return this.#change(category, ({ bests, rungsWon }) => ({ bests, rungsWon: including(rung, rungsWon) }));
  }

  #change(category: Category, change: (results: TrainingResults) => TrainingResults): Training {
    return new Training(changeCategory(this.results, category, change), this.stepsPassed);
  }
}

function including<Item>(item: Item, items: readonly Item[]): Item[] {
  return [...new Set([...items, item])];
}
