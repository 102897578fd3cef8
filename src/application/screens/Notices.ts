import { Signal } from '../../domain/signal/Signal.ts';
import type { ScreenFlow } from './ScreenFlow.ts';

/** Things that the player should know. They wait on the title screen, and go once it has been left. */
export class Notices {
  readonly changed = new Signal();
  #all: readonly string[] = [];

  constructor(screens: ScreenFlow) {
    screens.changed.connect((from) => {
      if (from === 'title') this.#all = [];
    });
  }

  get all(): readonly string[] {
    return this.#all;
  }

  post(notice: string): void {
    if (this.#all.includes(notice)) return;
    this.#all = [...this.#all, notice];
    this.changed.emit();
  }
}
