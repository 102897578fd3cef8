import type { Point } from '../../domain/shared/index.ts';

const MAX_POSITIONS = 3;
const MAX_NAME_LENGTH = 40;

/** The parts of a map that are left out of its arena, grouped by description, for a report to its author. */
export class SkippedItems {
  readonly #groups = new Map<string, { count: number; positions: Point[] }>();

  /** With a position, `what` is a plural noun. A layer has a name and needs no position. */
  add(what: string, position?: Point): void {
    const group = this.#groups.get(what) ?? { count: 0, positions: [] };
    this.#groups.set(what, group);
    group.count++;
    if (position && group.positions.length < MAX_POSITIONS) group.positions.push(position);
  }

  describe(describePosition: (position: Point) => string): string[] {
    return [...this.#groups].map(([what, { count, positions }]) => {
      if (positions.length === 0) return what;
      const where = [...new Set(positions.map(describePosition))].join(', ');
      return `${what} (${count}), ${where}${count > positions.length ? ' and elsewhere' : ''}`;
    });
  }
}

/** Quotes a name from the map, and shortens it to leave room for the rest of the message. */
export function quoteName(name: string): string {
  return `"${name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH)}…` : name}"`;
}
