import type { Power } from './Power.ts';

/** Your goal line turns one ball back. */
export const shield: Power = {
  numbers: { seconds: 15 },
  description: 'a shield',
  symbol: 'M0,-10 8,-7 7,4 0,11 -7,4 -8,-7 0,-10',
  sound: 'bump',
  blocksGoal: true,
};
