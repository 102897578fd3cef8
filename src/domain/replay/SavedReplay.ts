import type { PresetName } from '../game/index.ts';
import { CollectionRepository, type PerSide } from '../shared/index.ts';
import type { Recording } from './Recording.ts';

export const MAX_UNSTARRED_REPLAYS = 30;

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

/**
 * Policy: of the replays with no star, the collection drops all but the newest.
 * One that loses its star counts as new, so that a star removed by mistake does not delete it.
 */
export function replaysToDrop(replays: readonly SavedReplay[]): SavedReplay[] {
  const countedFrom = ({ savedAt, unstarredAt }: SavedReplay): number => unstarredAt ?? savedAt;
  return replays
    .filter(({ canBeDeleted }) => canBeDeleted)
    .toSorted((a, b) => countedFrom(b) - countedFrom(a))
    .slice(MAX_UNSTARRED_REPLAYS);
}

/** Policy: a match that has ended is saved, even after a forfeit, unless play never began. */
export function isWorthSaving(recording: Recording): boolean {
  return recording.ticks > 0;
}
