import { Signal } from '../../domain/signal/Signal.ts';

/** Things that the player should know, kept until they have been seen. */
export class Notices {
  readonly changed = new Signal();
  #all: readonly string[] = [];

  get all(): readonly string[] {
    return this.#all;
  }

  post(notice: string): void {
    if (this.#all.includes(notice)) return;
    this.#all = [...this.#all, notice];
    this.changed.emit();
  }

  dismiss(seen: readonly string[]): void {
    this.#all = this.#all.filter((notice) => !seen.includes(notice));
    this.changed.emit();
  }
}
