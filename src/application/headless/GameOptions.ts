import { ticksIn } from '../../domain/game/time.ts';
import { createRules } from '../../domain/rules/createRules.ts';
import { PRESET_NAMES, presets, type PresetName } from '../../domain/rules/presets.ts';
import type { Rules, RulesDraft } from '../../domain/rules/Rules.ts';

export interface GameOptions {
  /** A preset's name, or rules of your own. The default is modern. */
  readonly rules?: PresetName | RulesDraft;
  /** From 0 to 4294967295. The default is 1. */
  readonly seed?: number;
}

export const DEFAULT_SEED = 1;

/** A match that has gone on for an hour is never going to end. */
export const DEFAULT_MAX_TICKS = ticksIn(3600);

export function rulesFrom(rules: GameOptions['rules'] = 'modern'): Rules {
  if (typeof rules !== 'string') return createRules(rules);
  if (PRESET_NAMES.includes(rules)) return presets[rules];
  throw new RangeError(`rules must be one of ${PRESET_NAMES.join(', ')}, not ${JSON.stringify(rules)}`);
}

export function checkCount(name: string, count: number): number {
  if (Number.isInteger(count) && count >= 1) return count;
  throw new RangeError(`${name} must be a whole number from 1 up, not ${count}`);
}
