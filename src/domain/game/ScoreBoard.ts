import { opposite, SIDES, type PerSide, type Side } from '../shared/index.ts';
import type { Rules } from './Rules.ts';
import type { ScoreListener } from './ScoreDispatcher.ts';
import type { ScoreEvent } from './ScoreEvent.ts';

/** Entity: counts the points, and decides when a side has won. */
export class ScoreBoard implements ScoreListener {
  #score = { left: 0, right: 0 };

  constructor(private readonly rules: Rules) {}

  onScore({ scorer }: ScoreEvent): void {
    this.#score[scorer]++;
  }

  scoreOf(side: Side): number {
    return this.#score[side];
  }

  winner(): Side | undefined {
    return SIDES.find((side) => this.#pointsNeededBy(side) <= 0);
  }

  isMatchPointFor(side: Side): boolean {
    return this.#pointsNeededBy(side) === 1 && !this.winner();
  }

  /** True of a score that no match reaches, because one side would have won earlier. */
  isPastTheEnd(): boolean {
    const { target, winBy } = this.rules;
    if (winBy === 1 && SIDES.every((side) => this.scoreOf(side) >= target)) return true;
    return SIDES.some((side) => this.#pointsNeededBy(side) < 0);
  }

  /** A match is won at the target score, by the lead that the rules ask for. */
  #pointsNeededBy(side: Side): number {
    const winningScore = Math.max(this.rules.target, this.scoreOf(opposite(side)) + this.rules.winBy);
    return winningScore - this.scoreOf(side);
  }

  snapshot(): PerSide<number> {
    return { left: this.#score.left, right: this.#score.right };
  }

  restore({ left, right }: PerSide<number>): void {
    this.#score = { left, right };
  }
}
