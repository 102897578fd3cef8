import type { Key } from './Key.ts';

/** A key went down or came up. */
export interface KeyboardEvent {
  readonly key: Key;
  readonly isDown: boolean;
}
