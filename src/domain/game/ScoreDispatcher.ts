import { Signal, type Disconnect } from '../shared/index.ts';
import type { ScoreEvent } from './ScoreEvent.ts';

export interface ScoreListener {
  onScore(point: ScoreEvent): void;
}

/** Lets the ball announce a point without knowing its listeners. They are called at once, in order. */
export class ScoreDispatcher {
  readonly #scored = new Signal<[point: ScoreEvent]>();

  addListener(listener: ScoreListener): Disconnect {
    return this.#scored.connect((point) => listener.onScore(point));
  }

  dispatch(point: ScoreEvent): void {
    this.#scored.emit(point);
  }
}
