import type { ScoreEvent, ScoreListener } from '../../src/domain/game/index.ts';
import type { Side } from '../../src/domain/shared/index.ts';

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
