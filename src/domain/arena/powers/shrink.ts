import type { Power } from './Power.ts';

/** Your rival's paddle is shorter. */
export const shrink: Power<{ seconds: number; scale: number }> = {
  numbers: { seconds: 8, scale: 0.65 },
  description: 'a shorter rival',
  // Arrows that point together.
  symbol: 'M-6,-10 0,-4 6,-10 M-6,10 0,4 6,10 M-7,0 7,0',
  rivalPaddleScale: ({ scale }) => scale,
};
