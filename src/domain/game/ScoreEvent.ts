import type { Position, Side } from '../shared/index.ts';

/** The ball crossed a goal line. */
export interface ScoreEvent {
  readonly type: 'score';
  readonly scorer: Side;
  readonly at: Position;
  /** Hits in the rally that this point ended. */
  readonly rally: number;
}
