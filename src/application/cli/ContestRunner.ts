import type { Contest, ContestKind, ContestResults } from '../headless/Contest.ts';

/** Called after each match, with the bytes of its replay file if it was recorded. */
export type ContestProgress = (replayFile: Uint8Array | undefined) => void;

/** Port: loads a contest's bots and plays it. A bot can neither write to the caller's output nor end its process. */
export interface ContestRunner {
  /** If a bot fails in any way, rejects with an error that names it. */
  run<Kind extends ContestKind>(contest: Contest<Kind>, onMatch: ContestProgress): Promise<ContestResults[Kind]>;
}
