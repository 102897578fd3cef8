const MAX_LENGTH = 80;

/** A wrong value as an error message should show it, so that "7" and [7] are not taken for 7. */
export function quote(value: unknown): string {
  const text = ['string', 'object'].includes(typeof value) ? JSON.stringify(value) : String(value);
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}
