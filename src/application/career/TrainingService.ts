import {
  Training,
  type Category,
  type DrillId,
  type TrainingRepository,
  type TutorialStep,
} from '../../domain/career/index.ts';
import type { Notices } from '../notices/Notices.ts';
import type { PersistentStorage } from '../storage/PersistentStorage.ts';
import { StoredValue } from '../storage/StoredValue.ts';

/** Application service: saves the player's progress in the tutorial, the drills and the campaign. */
export class TrainingService {
  readonly #stored: StoredValue<Training>;

  constructor(
    repository: TrainingRepository,
    notices: Notices,
    private readonly persistentStorage: PersistentStorage,
  ) {
    this.#stored = new StoredValue(repository, new Training(), notices);
    void this.load();
  }

  get training(): Training {
    return this.#stored.value;
  }

  load(): Promise<void> {
    return this.#stored.load();
  }

  passStep(step: TutorialStep): void {
    void this.#stored.change((training) => training.passStep(step));
  }

  finishDrill(drill: DrillId, score: number, category: Category): void {
    void this.#stored.change((training) => training.finishDrill(drill, score, category));
    this.persistentStorage.preventEviction();
  }

  winRung(rung: number, category: Category): void {
    void this.#stored.change((training) => training.winRung(rung, category));
    this.persistentStorage.preventEviction();
  }
}
