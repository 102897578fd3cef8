import { clamp, Vector, type Point, type Size } from '../shared/index.ts';
import { MAX_BALL_RADIUS } from './ArenaPlan.ts';
import type { Bounds } from './boundingBox.ts';
import type { Edge } from './Edge.ts';
import type { Fixture } from './Fixture.ts';

const CELL_SIZE = 12;
/** A ball anywhere in a cell can touch only what is this near the cell's middle. */
const REACH = MAX_BALL_RADIUS + CELL_SIZE * 0.71;
const REACH_WITH_NEIGHBOURS = REACH + CELL_SIZE * 1.42;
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
  /** 1 for a cell that lists an edge or is beside one that does. Most ticks need to read only this. */
  readonly #isNearEdge: Uint8Array;

  constructor(
    private readonly court: Size,
    fixtures: readonly Fixture[],
  ) {
    this.#columns = Math.ceil(court.width / CELL_SIZE);
    this.#rows = Math.ceil(court.height / CELL_SIZE);
    this.#cells = Array.from({ length: this.#columns * this.#rows }, () => []);
    this.#isNearEdge = new Uint8Array(this.#cells.length);
    for (const fixture of fixtures) for (const edge of fixture.edges) this.#add({ edge, fixture });
  }

  /** A quick test that a flight touches no edge. If it is false, `along` gives the edges to test. */
  isClear(from: Point, velocity: Point, seconds: number): boolean {
    const isShort = Math.abs(velocity.x * seconds) < CELL_SIZE && Math.abs(velocity.y * seconds) < CELL_SIZE;
    return isShort && !this.#isNearEdge[this.#indexAt(from)];
  }

  /** Every edge that a ball might touch on its way from one point to another. An edge may be listed twice. */
  along(from: Point, to: Point): readonly FixtureEdge[] {
    const first = this.#indexAt(from);
    return first === this.#indexAt(to) ? this.#cells[first]! : this.#entriesAround(from, to);
  }

  #entriesAround(from: Point, to: Point): FixtureEdge[] {
    const { left, top, right, bottom } = this.#cellsAround(from, to, 0);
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
    const { left, top, right, bottom } = this.#cellsAround(edge.from, edge.to, edge.radius + REACH_WITH_NEIGHBOURS);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const middle = new Vector((column + 0.5) * CELL_SIZE - width / 2, (row + 0.5) * CELL_SIZE - height / 2);
        const gap = edge.gapTo(middle);
        if (gap <= REACH_WITH_NEIGHBOURS) this.#isNearEdge[row * this.#columns + column] = 1;
        if (gap > REACH || this.#cellAt(column, row).push(entry) <= MAX_EDGES_PER_CELL) continue;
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

  #indexAt({ x, y }: Point): number {
    return this.#rowAt(y) * this.#columns + this.#columnAt(x);
  }

  #cellAt(column: number, row: number): FixtureEdge[] {
    return this.#cells[row * this.#columns + column]!;
  }

  #columnAt(x: number): number {
    return clamp((x + this.court.width / 2) / CELL_SIZE, 0, this.#columns - 1) | 0;
  }

  #rowAt(y: number): number {
    return clamp((y + this.court.height / 2) / CELL_SIZE, 0, this.#rows - 1) | 0;
  }
}
