import { createRules } from '../../domain/rules/createRules.ts';
import { Field } from '../../domain/rules/Field.ts';
import { PRESET_NAMES, presets, type PresetName } from '../../domain/rules/presets.ts';
import type { Rules, RulesDraft } from '../../domain/rules/Rules.ts';

export function rulesFrom(rules: PresetName | RulesDraft = 'modern'): Rules {
  return typeof rules === 'string' ? presets[new Field('rules', rules).oneOf(PRESET_NAMES)] : createRules(rules);
}
