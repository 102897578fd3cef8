import type { ScoreEvent, ScoreListener } from '../../src/domain/game/index.ts';
import type { Side } from '../../src/domain/shared/index.ts';

export interface Streak {
  readonly side: Side;
  readonly points: number;
}

/** Counts points won in a row. */
export class Streaks implements ScoreListener {
  #current: Streak | undefined;
  readonly #longest = { left: 0, right: 0 };

  onScore({ scorer }: ScoreEvent): void {
    const points = this.#current?.side === scorer ? this.#current.points + 1 : 1;
    this.#current = { side: scorer, points };
    this.#longest[scorer] = Math.max(this.#longest[scorer], points);
  }

  get current(): Streak | undefined {
    return this.#current;
  }

  longestOf(side: Side): number {
    return this.#longest[side];
  }
}
