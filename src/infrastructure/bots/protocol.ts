import type { Contest } from '../../application/headless/Contest.ts';

/** The bots' process reads one Job from this file descriptor, as JSON. */
export const JOB_FD = 3;

/** It writes Reports to this one, as a line of JSON each. */
export const REPORT_FD = 4;

export interface Job {
  readonly contest: Contest;
  readonly loadTimeoutSeconds: number;
}

export type Report =
  | { readonly type: 'match'; readonly replayBase64: string | undefined }
  | { readonly type: 'result'; readonly result: unknown }
  | { readonly type: 'error'; readonly message: string };
