import { Signal, type Disconnect } from '../shared/index.ts';
import type { KeyboardEvent } from './KeyboardEvent.ts';

export interface KeyboardListener {
  onKeyboard(event: KeyboardEvent): void;
}

/** Passes key events to listeners, which need not know whether an engine, a terminal or a test sent them. */
export class KeyboardDispatcher {
  /** A listener has had its turn with an event. */
  readonly heard = new Signal<[listener: KeyboardListener, event: KeyboardEvent]>();
  readonly #keyChanged = new Signal<[event: KeyboardEvent]>();

  addListener(listener: KeyboardListener): Disconnect {
    return this.#keyChanged.connect((event) => {
      listener.onKeyboard(event);
      this.heard.emit(listener, event);
    });
  }

  dispatch(event: KeyboardEvent): void {
    this.#keyChanged.emit(event);
  }
}
