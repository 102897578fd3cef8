/** The game measures time in ticks, and never reads a clock. */
export const TICKS_PER_SECOND = 120;

export const SECONDS_PER_TICK = 1 / TICKS_PER_SECOND;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
