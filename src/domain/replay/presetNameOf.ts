import type { Arena } from '../arena/index.ts';
import { PRESET_NAMES, presets, type PresetName, type Rules } from '../game/index.ts';

/** The preset that these rules are, whatever their target, paddle lengths and arena. Undefined for custom rules. */
export function presetNameOf(rules: Rules, arena?: Arena): PresetName | undefined {
  // createRules always writes the fields in one order, so equal rules give equal JSON.
  const textOf = (some: Rules): string => JSON.stringify({ ...(arena?.fit(some) ?? some), target: 0, paddleLength: 0 });
  return PRESET_NAMES.find((name) => textOf(presets[name]) === textOf(rules));
}
