import { PRESET_NAMES, presets, type Rules, type RulesDraft } from '../domain/game/index.ts';
import { oneOf, parse } from '../infrastructure/schemas/parse.ts';
import { parseRules } from '../infrastructure/schemas/parseRules.ts';

const PresetNameSchema = oneOf(PRESET_NAMES);

/** Checks rules of your own, and returns a frozen copy. Throws a RangeError that names the first wrong field. */
export function createCheckedRules(draft: RulesDraft): Rules {
  return parseRules(draft);
}

/** Turns a preset's name, or rules of the caller's own, into Rules. */
export function resolveRules(choice: unknown = 'modern'): Rules {
  return typeof choice === 'string' ? presets[parse(PresetNameSchema, choice, 'rules')] : parseRules(choice);
}
