import { SECONDS_PER_TICK } from '../../game/index.ts';
import type { Power } from './Power.ts';

/** Your next shot changes direction as it crosses the net: a falling ball climbs, and a climbing ball falls. */
export const swerve: Power<{ seconds: number; slope: number }> = {
  numbers: { seconds: 12, slope: 0.8 },
  description: 'a swerving shot',
  // An arrow with a bend in it.
  symbol: 'M-10,-3 -2,8 9,-7 M2,-6 9,-7 10,0',
  isShownAtPaddle: true,
  sound: 'portal',
  onTick(context, { slope }) {
    const { position, velocity, rally } = context.ball;
    const secondsPastNet = position.x / velocity.x;
    const hasJustCrossed = secondsPastNet >= 0 && secondsPastNet < SECONDS_PER_TICK;
    if (!hasJustCrossed || velocity.heading === context.holder || rally === 0) return;
    context.ball.turn(velocity.y > 0 ? -slope : slope);
    context.useUp(position);
  },
};
