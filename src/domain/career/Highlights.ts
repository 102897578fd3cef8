import type { HitEvent } from '../game/index.ts';

export interface Highlights {
  readonly longestRally: number;
  /** Of the fastest return, in court units a second. */
  readonly topSpeed: number;
}

export function withHit({ longestRally, topSpeed }: Highlights, { rally, velocity }: HitEvent): Highlights {
  return { longestRally: Math.max(longestRally, rally), topSpeed: Math.max(topSpeed, velocity.speed) };
}
