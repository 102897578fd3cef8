import type { Power } from './Power.ts';

/** Your rival's paddle is shorter. */
export const shrink: Power<{ seconds: number; scale: number }> = {
  numbers: { seconds: 8, scale: 0.65 },
  description: 'a shorter rival',
  // Arrows that point together.
  symbol: [
    [-6, -10, 0, -4, 6, -10],
    [-6, 10, 0, 4, 6, 10],
    [-7, 0, 7, 0],
  ],
  rivalPaddleScale: ({ scale }) => scale,
};
