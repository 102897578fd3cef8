import { ScoreDispatcher, type ScoreListener } from '../../domain/game/index.ts';
import { Signal, type Disconnect } from '../../domain/shared/index.ts';

/** A score dispatcher that tells who has listened. A Game that is given one cannot tell the difference. */
export class TracingScoreDispatcher extends ScoreDispatcher {
  readonly heard = new Signal<[listener: ScoreListener]>();

  override addListener(listener: ScoreListener): Disconnect {
    return super.addListener({
      onScore: (point) => {
        listener.onScore(point);
        this.heard.emit(listener);
      },
    });
  }
}
