import { signal } from '@preact/signals-core';
import type { Visibility } from '../../application/lobby/Visibility.ts';

export class BrowserVisibility implements Visibility {
  readonly #isHidden = signal(document.hidden);

  constructor() {
    document.addEventListener('visibilitychange', () => (this.#isHidden.value = document.hidden));
  }

  get isHidden(): boolean {
    return this.#isHidden.value;
  }
}
