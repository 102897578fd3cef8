import type { Power } from './Power.ts';

/** Your paddle is longer. */
export const grow: Power<{ seconds: number; scale: number }> = {
  numbers: { seconds: 12, scale: 1.5 },
  description: 'a longer paddle',
  // Arrows that point apart.
  symbol: 'M0,-10 0,10 M-5,-5 0,-10 5,-5 M-5,5 0,10 5,5',
  ownPaddleScale: ({ scale }) => scale,
};
