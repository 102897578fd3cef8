import type { Side } from '../../domain/geometry/Side.ts';
import { createRules } from '../../domain/rules/createRules.ts';
import type { RulesDraft } from '../../domain/rules/Rules.ts';
import { ScoreBoard } from '../../domain/score/ScoreBoard.ts';
import { fingerprintOf } from '../arenas/fingerprintOf.ts';
import { readSummary } from './replayFile.ts';
import type { LibraryEntry } from './ReplayLibrary.ts';
import { fromText } from './replayText.ts';

export interface ReplayDetails {
  /** The arena's fingerprint. Absent on the plain court. */
  readonly arena?: number;
  readonly online?: { readonly forfeitedBy?: Side };
  readonly isUnfinished?: boolean;
}

/** What a list shows of a stored replay, beyond its entry. */
export function detailsOf({ file, score }: LibraryEntry): ReplayDetails {
  try {
    const { rules, arena, online } = readSummary(fromText(file));
    const scoreBoard = new ScoreBoard(createRules(rules as RulesDraft));
    scoreBoard.restore(score);
    return {
      arena: arena === undefined ? undefined : fingerprintOf(arena),
      online,
      isUnfinished: !scoreBoard.winner(),
    };
  } catch {
    // A damaged file is still listed, and opening it names the fault.
    return {};
  }
}
