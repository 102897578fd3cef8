// Guard clauses for the domain's invariants. Each returns its value, or throws a RangeError that names it.

const MAX_QUOTE_LENGTH = 80;

export function guardRange(name: string, value: number, min: number, max: number): number {
  if (Number.isFinite(value) && value >= min && value <= max) return value;
  throw new RangeError(mustBe(name, `a number from ${min} to ${max}`, value));
}

export function guardWholeNumber(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value)) return guardRange(name, value, min, max);
  throw new RangeError(mustBe(name, `a whole number from ${min} to ${max}`, value));
}

export function guardLength<List extends readonly unknown[]>(name: string, list: List, min: number, max: number): List {
  if (list.length >= min && list.length <= max) return list;
  throw new RangeError(mustBe(name, `a list of ${min} to ${max} items`, list));
}

/** The message for a wrong value. It shows the value as JSON, so that "7" and [7] are not mistaken for 7. */
export function mustBe(name: string, expected: string, value: unknown): string {
  const text = ['string', 'object'].includes(typeof value) ? JSON.stringify(value) : String(value);
  const shown = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
  return `${name} must be ${expected}, not ${shown}`;
}
