import { clamp, mustBe } from '../shared/index.ts';

/** What a side wants for one tick: from -1 (up, at full speed) to 1 (down, at full speed). */
export type Intent = number;

export const INTENT_STEPS = 16;

/** Rounds to sixteenths, so that a replay can store each intent exactly in one byte. */
export function quantise(intent: Intent): Intent {
  if (typeof intent !== 'number' || Number.isNaN(intent)) refuse(intent);
  return Math.trunc(clamp(intent, -1, 1) * INTENT_STEPS + (intent < 0 ? -0.5 : 0.5)) / INTENT_STEPS;
}

function refuse(intent: unknown): never {
  throw new TypeError(mustBe('an intent', 'a number from -1 to 1', intent));
}
