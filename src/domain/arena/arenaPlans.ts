import type { ArenaName } from './arenaNames.ts';
import type { ArenaPlan } from './ArenaPlan.ts';
import shipped from './shipped.json' with { type: 'json' };

/** The plans of the shipped arenas. They are large, so only lazy-loaded code may import them. */
export const arenaPlans: Readonly<Record<ArenaName, ArenaPlan>> = deepFreeze(shipped);

/** Every game in a shipped arena reads its plan, so no caller may change one. */
function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
