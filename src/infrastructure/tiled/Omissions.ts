import type { Point } from '../../domain/shared/index.ts';

const MAX_PLACES = 3;
const MAX_NAME_LENGTH = 40;

/** What a map says that its arena does not follow. */
export class Omissions {
  readonly #all = new Map<string, { count: number; places: Point[] }>();

  /** Things with a place are named in the plural. A layer has a name and needs no place. */
  add(what: string, place?: Point): void {
    const omission = this.#all.get(what) ?? { count: 0, places: [] };
    this.#all.set(what, omission);
    omission.count++;
    if (place && omission.places.length < MAX_PLACES) omission.places.push(place);
  }

  describe(describePlace: (place: Point) => string): string[] {
    return [...this.#all].map(([what, { count, places }]) => {
      if (places.length === 0) return what;
      const where = [...new Set(places.map(describePlace))].join(', ');
      return `${what} (${count}), ${where}${count > places.length ? ' and elsewhere' : ''}`;
    });
  }
}

/** A name from the map, short enough to leave room for the rest of the remark. */
export function quoted(name: string): string {
  return `"${name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH)}…` : name}"`;
}
