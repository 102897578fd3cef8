import { Key, type KeyboardDispatcher } from '../../src/domain/game/index.ts';

/** A key that has not been sent for this long has been released. */
export const HOLD_MS = 120;

const KEYS = new Map<string, Key>(
  Object.entries({ w: Key.W, s: Key.S, p: Key.P, up: Key.Up, down: Key.Down, space: Key.Space, escape: Key.Escape }),
);

export class TerminalKeyboard {
  #held: Key | undefined;
  #msSinceKeypress = 0;

  constructor(readonly dispatcher: KeyboardDispatcher) {}

  onKeypress(name: string): void {
    const key = KEYS.get(name);
    if (!key) return;
    this.#msSinceKeypress = 0;
    if (key === this.#held) return;

    this.#release();
    this.#held = key;
    this.dispatcher.dispatch({ key, isDown: true });
  }

  runFrame(deltaMs: number): void {
    this.#msSinceKeypress += deltaMs;
    if (this.#msSinceKeypress >= HOLD_MS) this.#release();
  }

  #release(): void {
    if (this.#held) this.dispatcher.dispatch({ key: this.#held, isDown: false });
    this.#held = undefined;
  }
}
