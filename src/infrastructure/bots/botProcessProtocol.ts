import type { ContestResult } from '../../application/headless/Contest.ts';

/** The bot process reads one Contest from this file descriptor, as JSON. */
export const CONTEST_FD = 3;

/** It writes its messages to this one, each as a line of JSON. */
export const MESSAGE_FD = 4;

export type BotProcessMessage =
  | { readonly type: 'match'; readonly replayBase64: string | undefined }
  | { readonly type: 'result'; readonly result: ContestResult }
  | { readonly type: 'error'; readonly message: string };
