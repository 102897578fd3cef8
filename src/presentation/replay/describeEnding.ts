import type { RecordedPlayers } from '../../application/setup/MatchSetup.ts';
import { recordedNameOf } from '../text/names.ts';

/** Why a match ended before its target score, if it did. */
export function describeEnding(recorded: RecordedPlayers, isUnfinished: boolean | undefined): string | undefined {
  const side = recorded.online?.forfeitedBy;
  if (side) return `${recordedNameOf(side, recorded)} forfeited`;
  return isUnfinished ? 'Unfinished' : undefined;
}
