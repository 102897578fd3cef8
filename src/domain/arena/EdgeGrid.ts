import { clamp, Vector, type Point, type Size } from '../shared/index.ts';
import { MAX_BALL_RADIUS } from './ArenaPlan.ts';
import type { Bounds } from './bounds.ts';
import type { Edge } from './Edge.ts';
import type { Fixture } from './Fixture.ts';

const CELL_SIZE = 12;
/** A ball anywhere in a cell can touch only what is this near the cell's middle. */
const REACH = MAX_BALL_RADIUS + CELL_SIZE * 0.71;
/** Keeps every tick short in any arena. */
const MAX_EDGES_PER_CELL = 400;

export interface FixtureEdge {
  readonly edge: Edge;
  readonly fixture: Fixture;
}

/** A spatial index: each cell lists the edges that a ball in it could touch, so that a tick tests only those. */
export class EdgeGrid {
  readonly #columns: number;
  readonly #rows: number;
  readonly #cells: FixtureEdge[][];

  constructor(
    private readonly court: Size,
    fixtures: readonly Fixture[],
  ) {
    this.#columns = Math.ceil(court.width / CELL_SIZE);
    this.#rows = Math.ceil(court.height / CELL_SIZE);
    this.#cells = Array.from({ length: this.#columns * this.#rows }, () => []);
    for (const fixture of fixtures) for (const edge of fixture.edges) this.#add({ edge, fixture });
  }

  /** Every edge that a ball might touch on its way from one point to another. An edge may be listed twice. */
  along(from: Point, to: Point): readonly FixtureEdge[] {
    const { left, top, right, bottom } = this.#cellsAround(from, to, 0);
    if (left === right && top === bottom) return this.#cellAt(left, top);

    const found: FixtureEdge[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++)
        for (const entry of this.#cellAt(column, row)) found.push(entry);
    }
    return found;
  }

  #add(entry: FixtureEdge): void {
    const { edge } = entry;
    const { width, height } = this.court;
    const { left, top, right, bottom } = this.#cellsAround(edge.from, edge.to, edge.radius + REACH);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const middle = new Vector((column + 0.5) * CELL_SIZE - width / 2, (row + 0.5) * CELL_SIZE - height / 2);
        if (edge.gapTo(middle) > REACH || this.#cellAt(column, row).push(entry) <= MAX_EDGES_PER_CELL) continue;
        throw new RangeError(`the arena is too crowded: over ${MAX_EDGES_PER_CELL} edges meet in one place`);
      }
    }
  }

  /** The first and last columns and rows of the box around two points. */
  #cellsAround(a: Point, b: Point, margin: number): Bounds {
    return {
      left: this.#columnAt(Math.min(a.x, b.x) - margin),
      top: this.#rowAt(Math.min(a.y, b.y) - margin),
      right: this.#columnAt(Math.max(a.x, b.x) + margin),
      bottom: this.#rowAt(Math.max(a.y, b.y) + margin),
    };
  }

  #cellAt(column: number, row: number): FixtureEdge[] {
    return this.#cells[row * this.#columns + column]!;
  }

  #columnAt(x: number): number {
    return clamp(Math.floor((x + this.court.width / 2) / CELL_SIZE), 0, this.#columns - 1);
  }

  #rowAt(y: number): number {
    return clamp(Math.floor((y + this.court.height / 2) / CELL_SIZE), 0, this.#rows - 1);
  }
}
