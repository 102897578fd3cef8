import { planFingerprint } from '../../domain/arena/index.ts';
import { createRules, ScoreBoard, type RulesDraft } from '../../domain/game/index.ts';
import type { Side } from '../../domain/shared/index.ts';
import { replayFromBase64 } from '../../infrastructure/codecs/replayBase64.ts';
import { readSummary } from '../../infrastructure/codecs/replayFile.ts';
import type { LibraryEntry } from './ReplayLibrary.ts';

export interface ReplayDetails {
  /** The arena's fingerprint. Absent on the plain court. */
  readonly arena?: number;
  readonly online?: { readonly forfeitedBy?: Side };
  readonly isUnfinished?: boolean;
}

/** What a list shows of a stored replay, beyond its entry. */
export function detailsOf({ file, score }: LibraryEntry): ReplayDetails {
  try {
    const { rules, arena, online } = readSummary(replayFromBase64(file));
    const scoreBoard = new ScoreBoard(createRules(rules as RulesDraft));
    scoreBoard.restore(score);
    return {
      arena: arena === undefined ? undefined : planFingerprint(arena),
      online,
      isUnfinished: !scoreBoard.winner(),
    };
  } catch {
    // A damaged file is still listed, and opening it names the fault.
    return {};
  }
}
