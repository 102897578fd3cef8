import { PRESET_NAMES, presets, type PresetName, type Rules, type RulesDraft } from '../../domain/game/index.ts';
import { Field } from '../../domain/shared/index.ts';
import { parseRules } from '../../infrastructure/schemas/parseRules.ts';

export function rulesFrom(rules: PresetName | RulesDraft = 'modern'): Rules {
  return typeof rules === 'string' ? presets[new Field('rules', rules).oneOf(PRESET_NAMES)] : parseRules(rules);
}
