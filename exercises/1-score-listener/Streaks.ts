import type { Side } from '../../src/domain/geometry/Side.ts';
import type { ScoreListener } from '../../src/domain/score/ScoreDispatcher.ts';
import type { ScoreEvent } from '../../src/domain/score/ScoreEvent.ts';

export interface Streak {
  readonly side: Side;
  readonly points: number;
}

/** Counts points won in a row. */
export class Streaks implements ScoreListener {
  onScore(point: ScoreEvent): void {
    throw new Error(`Streaks does not count ${point.scorer}'s point yet`);
  }

  get current(): Streak | undefined {
    throw new Error('Streaks does not know the current streak yet');
  }

  longestOf(side: Side): number {
    throw new Error(`Streaks does not know ${side}'s longest streak yet`);
  }
}
