import { Signal } from '../../domain/signal/Signal.ts';

export type ScreenName = 'title' | 'match' | 'pause' | 'gameOver' | 'crash';

/** Which screen the player is on. */
export class ScreenFlow {
  readonly changed = new Signal<[from: ScreenName, to: ScreenName]>();
  #current: ScreenName = 'title';

  get current(): ScreenName {
    return this.#current;
  }

  /** After a crash nothing can be trusted, so only a restart leaves that screen. */
  changeTo(next: ScreenName): void {
    const previous = this.#current;
    if (next === previous || previous === 'crash') return;

    this.#current = next;
    this.changed.emit(previous, next);
  }
}
