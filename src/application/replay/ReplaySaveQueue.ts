import type { Recording } from '../../domain/replay/index.ts';
import type { FeatureLoader } from '../navigation/FeatureLoader.ts';
import type { LocalSession } from '../session/LocalSession.ts';

/** Loads the replay feature after the first point, and holds any match that ends before it has arrived. */
export class ReplaySaveQueue {
  readonly #waiting: Recording[] = [];
  #save: ((recording: Recording) => void) | undefined;

  constructor(session: LocalSession, features: FeatureLoader) {
    const stopPreloading = session.happened.connect(({ type }) => {
      if (type !== 'score') return;
      stopPreloading();
      void features.add('replays');
    });
    session.happened.connect(({ type }, { recording }) => {
      if (type !== 'gameOver') return;
      if (this.#save) this.#save(recording);
      else this.#waiting.push(recording);
    });
  }

  /** Passes on the matches that are waiting, and each later one. */
  saveWith(save: (recording: Recording) => void): void {
    this.#save = save;
    for (const recording of this.#waiting.splice(0)) save(recording);
  }
}
