import type { Key } from './Key.ts';

/** A key went down or came up. */
export interface KeyboardEvent {
  readonly key: Key;
  readonly isDown: boolean;
  /** True for the repeats that a held key sends. */
  readonly isRepeat?: boolean;
}
