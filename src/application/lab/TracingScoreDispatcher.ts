import { ScoreDispatcher, type ScoreListener } from '../../domain/game/index.ts';
import type { Disconnect } from '../../domain/shared/index.ts';

/** A score dispatcher that notes which listeners it has called. A Game uses it like any other. */
export class TracingScoreDispatcher extends ScoreDispatcher {
  readonly #called: ScoreListener[] = [];

  override addListener(listener: ScoreListener): Disconnect {
    return super.addListener({
      onScore: (point) => {
        listener.onScore(point);
        this.#called.push(listener);
      },
    });
  }

  /** The listeners that were called since the last pull, in order. */
  pullCalls(): ScoreListener[] {
    return this.#called.splice(0);
  }
}
