import type { Recording } from './Recording.ts';
import type { SavedReplay } from './SavedReplay.ts';

export const MAX_UNSTARRED_REPLAYS = 30;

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
