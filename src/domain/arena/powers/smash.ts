import type { Power } from './Power.ts';

/** Your next return is a fast one. */
export const smash: Power<{ seconds: number; speedFactor: number }> = {
  numbers: { seconds: 12, speedFactor: 1.6 },
  description: 'a fast shot',
  // A lightning bolt.
  symbol: 'M3,-11 -5,1 5,-1 -3,11',
  isShownAtPaddle: true,
  sound: 'boost',
  onHit(context, { speedFactor }, hit) {
    context.useUp(hit.at);
    context.setSpeedFactor(speedFactor);
  },
};
