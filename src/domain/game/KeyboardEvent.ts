import type { Key } from './Key.ts';

/** A key went down or came up. */
export interface KeyboardEvent {
  readonly key: Key;
  readonly isDown: boolean;
  /** The key was down already, and is only being held. */
  readonly isRepeat?: boolean;
}
