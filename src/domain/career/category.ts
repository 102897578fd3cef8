import type { Rules } from '../game/index.ts';
import { SIDES, type Side } from '../shared/index.ts';

/** Assisted results are kept apart from standard ones. Results under custom rules are not kept. */
export type Category = 'standard' | 'assisted' | 'custom';

export interface Conditions {
  readonly rules: Rules;
  /** The preset that the match goes by, on the court that it is played on. */
  readonly preset: Rules;
  readonly humans: readonly Side[];
  readonly wasSlowed: boolean;
}

/** A slower game and a longer paddle for a person are assists. Any target is standard. */
export function categoryOf({ rules, preset, humans, wasSlowed }: Conditions): Category {
  const helped = humans.filter((side) => rules.paddleLength[side] > preset.paddleLength[side]);
  const hasOtherPaddle = SIDES.some(
    (side) => !helped.includes(side) && rules.paddleLength[side] !== preset.paddleLength[side],
  );
  const rest = (all: Rules): string => JSON.stringify({ ...all, target: 0, paddleLength: 0 });

  if (hasOtherPaddle || rest(rules) !== rest(preset)) return 'custom';
  return wasSlowed || helped.length > 0 ? 'assisted' : 'standard';
}
