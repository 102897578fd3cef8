import { Key } from '../../domain/keyboard/Key.ts';

export type Move = 'up' | 'down';
export type Command = 'serve' | 'pause';

export const KEYMAP = {
  left: { up: [Key.W], down: [Key.S] },
  right: { up: [Key.Up], down: [Key.Down] },
  commands: { serve: [Key.Space], pause: [Key.Escape, Key.P] },
} as const;
