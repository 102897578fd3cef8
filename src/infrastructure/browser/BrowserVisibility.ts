import type { Visibility } from '../../application/lobby/client/Visibility.ts';
import { Signal } from '../../domain/shared/index.ts';

export class BrowserVisibility implements Visibility {
  readonly changed = new Signal();

  constructor() {
    document.addEventListener('visibilitychange', () => this.changed.emit());
  }

  get isHidden(): boolean {
    return document.hidden;
  }
}
