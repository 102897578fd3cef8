import { Signal, type Disconnect } from '../shared/index.ts';
import type { KeyboardEvent } from './KeyboardEvent.ts';

export interface KeyboardListener {
  onKeyboard(event: KeyboardEvent): void;
}

/** Passes key events to listeners, which need not know whether an engine, a terminal or a test sent them. */
export class KeyboardDispatcher {
  readonly #keyChanged = new Signal<[event: KeyboardEvent]>();

  addListener(listener: KeyboardListener): Disconnect {
    return this.#keyChanged.connect((event) => listener.onKeyboard(event));
  }

  dispatch(event: KeyboardEvent): void {
    this.#keyChanged.emit(event);
  }
}
