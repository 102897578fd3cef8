// Schemas check the shape of outside data, and the domain then checks its limits.
// A schema's message is what it expects, such as "a list". `parse` makes a sentence of it.

import * as v from 'valibot';
import { mustBe, type PerSide } from '../../domain/shared/index.ts';

/** A wrong function, text or other kind of argument is a TypeError. Any other wrong data is a RangeError. */
const TYPE_ERRORS = ['function', 'string', 'custom'];
const FIRST_ISSUE_ONLY = { abortEarly: true };

/** Returns the checked data, or throws an error that names the first wrong field, such as `rules.court.width`. */
export function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown, name: string): Output {
  const result = v.safeParse(schema, input, FIRST_ISSUE_ONLY);
  if (result.success) return result.output;

  const [issue] = result.issues;
  if (issue.expected === 'never') throw new RangeError(issue.message);
  const path = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  // An option is named alone: "seed", and not "options.seed".
  const field = [name, ...path].join('').replace(/^options\./, '');
  throw new (TYPE_ERRORS.includes(issue.type) ? TypeError : RangeError)(mustBe(field, issue.message, issue.input));
}

/** Left to a guard in the domain, which refuses anything but a number within its limits, and can name those limits. */
export const guardedNumber = v.custom<number>(() => true);

export const guardedNumbers = <const Key extends string>(...keys: Key[]): Record<Key, typeof guardedNumber> =>
  v.entriesFromList(keys, guardedNumber);

/** Takes any value, and passes it to a function that checks it or converts it. */
export const convertedBy = <Output>(convert: (input: unknown) => Output): v.GenericSchema<unknown, Output> =>
  v.pipe(v.unknown(), v.transform(convert));

export const oneOf = <const Choice extends string>(choices: readonly Choice[]): v.GenericSchema<Choice> =>
  v.picklist(choices, `one of ${choices.join(', ')}`);

export const listOf = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> =>
  v.array(item, 'a list');

/** Drops the keys that it does not know. */
export const objectOf = <Entries extends v.ObjectEntries>(entries: Entries): v.ObjectSchema<Entries, string> =>
  v.object(checkingMissingKeys(entries), 'an object');

/** Refuses the keys that it does not know, because a misspelt key would otherwise be ignored. */
export const strictObjectOf = <Entries extends v.ObjectEntries>(
  entries: Entries,
  unknownKeyMessage: (key: string) => string,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> =>
  v.strictObject(checkingMissingKeys(entries), ({ expected, input }) =>
    expected === 'never' ? unknownKeyMessage(String(input)) : 'an object',
  );

export const perSideOf = <Value extends v.GenericSchema>(value: Value): v.ObjectSchema<PerSide<Value>, string> =>
  objectOf({ left: value, right: value });

/** Passes a missing key to its own schema as `undefined`, so that the error says what the key should hold. */
function checkingMissingKeys<Entries extends v.ObjectEntries>(entries: Entries): Entries {
  const wrapped = Object.entries(entries).map(([key, schema]) => [
    key,
    schema.type === 'optional' ? schema : v.exactOptional(schema, () => undefined),
  ]);
  return Object.fromEntries(wrapped) as Entries;
}
