import * as v from 'valibot';
import { DEFAULT_MAX_TICKS, DEFAULT_SEED } from '../application/headless/playMatch.ts';
import { mustBe, SIDES, type Side } from '../domain/shared/index.ts';
import { convertedBy, guardedNumber, objectOf, oneOf, parse, strictObjectOf } from '../infrastructure/schemas/parse.ts';
import { resolveArena, resolveRules } from './choices.ts';

// The library's callers may write plain JavaScript, so their arguments are outside data.

const COUNT = 'a whole number from 1 up';

export const aCount = v.pipe(v.number(COUNT), v.integer(COUNT), v.minValue(1, COUNT));

/** Checked when it is given. Otherwise it would fail at the first event, far from the mistake. */
export const aFunction = v.function('a function');

export const anyValue = v.optional(v.unknown());

const SideSchema = oneOf(SIDES);

export function parseSide(input: unknown): Side {
  return parse(SideSchema, input, 'a side');
}

/** An object with no keys but these, because a misspelt option would otherwise be ignored. */
export function onlyKeys<Options extends object>(keys: readonly string[]): v.GenericSchema<Options> {
  const entries = Object.fromEntries(keys.map((key) => [key, anyValue]));
  return v.pipe(
    v.custom((input) => typeof input === 'object' && input !== null, 'an object'),
    strictObjectOf(entries, (key) => mustBe('an option', `one of ${keys.join(', ')}`, key)),
  ) as v.GenericSchema<Options>;
}

/** Reports an unknown option before a missing one, since a misspelling causes both. */
export function optionsOf<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<object, v.InferOutput<v.ObjectSchema<Entries, string>>> {
  return v.pipe(onlyKeys(Object.keys(entries)), objectOf(entries) as never);
}

/** The entries of `GameOptions`. The domain checks the seed. */
export const GAME_OPTIONS = {
  rules: convertedBy(resolveRules),
  arena: convertedBy(resolveArena),
  seed: v.optional(guardedNumber, DEFAULT_SEED),
};

export const MAX_TICKS_OPTION = v.nullish(aCount, DEFAULT_MAX_TICKS);
