import { perSide, type Side } from '../../domain/geometry/Side.ts';
import { createRules } from '../../domain/rules/createRules.ts';
import { presets } from '../../domain/rules/presets.ts';
import type { Rules } from '../../domain/rules/Rules.ts';
import type { SettingValues } from '../memory/Settings.ts';
import { humansIn, type MatchSetup } from './MatchSetup.ts';

/** The chosen preset, with the chosen target and each person's own size of paddle. */
export function rulesFor(setup: MatchSetup, { paddleSize1, paddleSize2 }: SettingValues): Rules {
  const preset = presets[setup.rules];
  const sizeOf = (side: Side): number => [paddleSize1, paddleSize2][humansIn(setup).indexOf(side)] ?? 1;
  const paddleLength = perSide((side) => preset.paddleLength[side] * sizeOf(side));
  return createRules({ ...preset, target: setup.target, paddleLength });
}
