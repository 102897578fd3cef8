import type { PresetName } from '../game/index.ts';
import { CollectionRepository, type PerSide } from '../shared/index.ts';

/** What a list shows of a match, and the replay itself as encoded text, which the domain never reads. */
export interface ReplayContents {
  readonly players: PerSide<string>;
  readonly score: PerSide<number>;
  /** Absent for custom rules. */
  readonly rules?: PresetName;
  readonly ticks: number;
  readonly file: string;
}

export abstract class SavedReplayRepository extends CollectionRepository<SavedReplay> {}

/** Aggregate: one replay in the player's collection. It is immutable. Times are milliseconds since 1970. */
export class SavedReplay {
  constructor(
    /** The same for every copy of a match, so the collection holds it only once. */
    readonly id: string,
    readonly contents: ReplayContents,
    readonly savedAt: number,
    readonly isStarred = false,
    readonly unstarredAt?: number,
  ) {}

  /** A starred replay is never deleted, by the player or by the game. */
  get canBeDeleted(): boolean {
    return !this.isStarred;
  }

  withStar(isStarred: boolean, now: number): SavedReplay {
    const unstarredAt = this.isStarred && !isStarred ? now : this.unstarredAt;
    return new SavedReplay(this.id, this.contents, this.savedAt, isStarred, unstarredAt);
  }
}
