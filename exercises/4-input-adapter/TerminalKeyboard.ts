import type { KeyboardDispatcher } from '../../src/domain/game/index.ts';

/** A key that has not been sent for this long has been released. */
export const HOLD_MS = 120;

export class TerminalKeyboard {
  constructor(readonly dispatcher: KeyboardDispatcher) {}

  onKeypress(name: string): void {
    throw new Error(`TerminalKeyboard does not dispatch "${name}" yet`);
  }

  runFrame(deltaMs: number): void {
    throw new Error(`TerminalKeyboard does not count these ${deltaMs} ms yet`);
  }
}
