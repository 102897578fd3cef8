import { createRules, presets, type Rules } from '../../domain/game/index.ts';
import { perSide, type Side } from '../../domain/shared/index.ts';
import type { SettingValues } from '../settings/Settings.ts';
import { humansIn, type MatchSetup } from '../setup/MatchSetup.ts';

/** The chosen preset, with the chosen target and each person's own size of paddle. */
export function rulesForSetup(setup: MatchSetup, { paddleSize1, paddleSize2 }: SettingValues): Rules {
  const preset = presets[setup.rules];
  const sizeOf = (side: Side): number => [paddleSize1, paddleSize2][humansIn(setup).indexOf(side)] ?? 1;
  const paddleLength = perSide((side) => preset.paddleLength[side] * sizeOf(side));
  return createRules({ ...preset, target: setup.target, paddleLength });
}
