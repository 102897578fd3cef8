/** Of the replays that have no star, this many stay. */
export const MAX_RECENT_REPLAYS = 30;

export interface CollectedReplay {
  readonly isKept: boolean;
  readonly savedAt: number;
  readonly unstarredAt?: number;
}

/** Starred replays stay for good. One that loses its star counts as new, so a slip does not cost it. */
export function replaysToDrop<Replay extends CollectedReplay>(replays: readonly Replay[]): Replay[] {
  const countedFrom = ({ savedAt, unstarredAt }: Replay): number => unstarredAt ?? savedAt;
  return replays
    .filter(({ isKept }) => !isKept)
    .toSorted((a, b) => countedFrom(b) - countedFrom(a))
    .slice(MAX_RECENT_REPLAYS);
}
