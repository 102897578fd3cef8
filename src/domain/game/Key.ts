/**
 * A physical key, named by its position on the keyboard and not by its label.
 * 'KeyW' is the key above 'KeyS' everywhere, though in France it types a z.
 */
export type Key = string;

export const Key = {
  W: 'KeyW',
  A: 'KeyA',
  S: 'KeyS',
  D: 'KeyD',
  P: 'KeyP',
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Space: 'Space',
  Escape: 'Escape',
} as const;
