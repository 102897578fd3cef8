import { guardLength, guardRange, mustBe } from '../../shared/index.ts';
import type { PowerNumbers } from './Power.ts';
import { POWERS, type PowerName } from './PowerName.ts';

/** The powers in play in a match, with their numbers. The order of the keys decides which one a seed spawns. */
export type PowerSet = Readonly<Partial<Record<PowerName, PowerNumbers>>>;

const MIN_NUMBER = 0.01;
const MAX_NUMBER = 1000;

/** In play wherever a replay or a snapshot names no powers. Retuning a power must not change these numbers. */
export const ORIGINAL_POWERS = checkedCopy({
  grow: { seconds: 12, scale: 1.5 },
  shrink: { seconds: 8, scale: 0.65 },
  smash: { seconds: 12, speedFactor: 1.6 },
  shield: { seconds: 15 },
});

/** In play in a new match. */
export const CURRENT_POWERS = checkedCopy(
  Object.fromEntries(
    namesIn(POWERS)
      .toSorted()
      .map((name) => [name, POWERS[name].numbers]),
  ),
);

/** Checks and freezes a set. One that equals a set above is replaced by it, so that they compare with `===`. */
export function createPowerSet(draft: PowerSet): PowerSet {
  const copy = checkedCopy(draft);
  return [ORIGINAL_POWERS, CURRENT_POWERS].find((known) => JSON.stringify(known) === JSON.stringify(copy)) ?? copy;
}

/** What a replay or a snapshot stores. The original set is left out, so that old checksums stay the same. */
export function powersToStore(powers: PowerSet): PowerSet | undefined {
  return powers === ORIGINAL_POWERS ? undefined : powers;
}

export function namesIn(powers: Partial<Record<PowerName, unknown>>): PowerName[] {
  return Object.keys(powers) as PowerName[];
}

export function isPowerName(name: string): name is PowerName {
  return Object.hasOwn(POWERS, name);
}

function checkedCopy(draft: PowerSet): PowerSet {
  const entries = guardLength('powers', namesIn(draft), 1, namesIn(POWERS).length).map((name) => {
    if (!isPowerName(name)) throw new RangeError(mustBe('a power', `one of ${namesIn(POWERS).join(', ')}`, name));
    const numbers = Object.keys(POWERS[name].numbers).map(
      (key) =>
        [key, guardRange(`powers.${name}.${key}`, draft[name]?.[key] as number, MIN_NUMBER, MAX_NUMBER)] as const,
    );
    return [name, Object.freeze(Object.fromEntries(numbers))] as const;
  });
  return Object.freeze(Object.fromEntries(entries));
}
