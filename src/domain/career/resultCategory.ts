import type { Rules } from '../game/index.ts';
import { SIDES, type Side } from '../shared/index.ts';

export type Category = 'standard' | 'assisted' | 'custom';

/** Assisted results are saved apart from standard ones. Results under custom rules are not saved. */
export type ByCategory<Results> = Readonly<Record<Exclude<Category, 'custom'>, Results>>;

export interface Conditions {
  readonly rules: Rules;
  /** The match's preset, fitted to its arena if it has one. */
  readonly preset: Rules;
  readonly humans: readonly Side[];
  readonly wasSlowed: boolean;
}

/** Policy: a slower game and a longer paddle for a person are assists. Any target is standard. */
export function categoryOf({ rules, preset, humans, wasSlowed }: Conditions): Category {
  const assisted = humans.filter((side) => rules.paddleLength[side] > preset.paddleLength[side]);
  const hasOtherPaddle = SIDES.some(
    (side) => !assisted.includes(side) && rules.paddleLength[side] !== preset.paddleLength[side],
  );
  const otherRules = (all: Rules): string => JSON.stringify({ ...all, target: 0, paddleLength: 0 });

  if (hasOtherPaddle || otherRules(rules) !== otherRules(preset)) return 'custom';
  return wasSlowed || assisted.length > 0 ? 'assisted' : 'standard';
}

export function changeCategory<Results>(
  all: ByCategory<Results>,
  category: Category,
  change: (results: Results) => Results,
): ByCategory<Results> {
  return category === 'custom' ? all : { ...all, [category]: change(all[category]) };
}
