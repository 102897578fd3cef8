import { clamp, Vector, type Point, type Size } from '../shared/index.ts';
import { MAX_BALL_RADIUS } from './ArenaPlan.ts';
import type { Edge } from './Edge.ts';
import type { Fixture } from './Fixture.ts';

const CELL_SIZE = 12;
/** A ball anywhere in a cell can touch only what is this near the cell's middle. */
const REACH = MAX_BALL_RADIUS + CELL_SIZE * 0.71;
const REACH_WITH_NEIGHBOURS = REACH + CELL_SIZE * 1.42;
/** Keeps every tick short in any arena. */
const MAX_EDGES_PER_CELL = 400;

const NO_EDGES: readonly FixtureEdge[] = [];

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

  /** Every edge that a ball might touch on its way from one point to another. An edge may be listed twice. */
  along(from: Point, to: Point): readonly FixtureEdge[] {
    const first = this.#indexAt(from);
    const isShort = Math.abs(to.x - from.x) < CELL_SIZE && Math.abs(to.y - from.y) < CELL_SIZE;
    if (isShort && !this.#isNearEdge[first]) return NO_EDGES;
    return first === this.#indexAt(to) ? this.#cells[first]! : this.#entriesAround(from, to);
  }

  #entriesAround(from: Point, to: Point): FixtureEdge[] {
    const found: FixtureEdge[] = [];
    for (const index of this.#indicesAround(from, to, 0)) for (const entry of this.#cells[index]!) found.push(entry);
    return found;
  }

  #add(entry: FixtureEdge): void {
    const { edge } = entry;
    for (const index of this.#indicesAround(edge.from, edge.to, edge.radius + REACH_WITH_NEIGHBOURS)) {
      const x = ((index % this.#columns) + 0.5) * CELL_SIZE - this.court.width / 2;
      const y = (Math.floor(index / this.#columns) + 0.5) * CELL_SIZE - this.court.height / 2;
      const gap = edge.gapTo(new Vector(x, y));
      if (gap <= REACH_WITH_NEIGHBOURS) this.#isNearEdge[index] = 1;
      if (gap > REACH || this.#cells[index]!.push(entry) <= MAX_EDGES_PER_CELL) continue;
      throw new RangeError(`the arena is too crowded: over ${MAX_EDGES_PER_CELL} edges meet in one place`);
    }
  }

  /** The cells of the box around two points, row by row. */
  #indicesAround(a: Point, b: Point, margin: number): number[] {
    const left = this.#columnAt(Math.min(a.x, b.x) - margin);
    const right = this.#columnAt(Math.max(a.x, b.x) + margin);
    const bottom = this.#rowAt(Math.max(a.y, b.y) + margin);
    const indices = [];
    for (let row = this.#rowAt(Math.min(a.y, b.y) - margin); row <= bottom; row++) {
      for (let column = left; column <= right; column++) indices.push(row * this.#columns + column);
    }
    return indices;
  }

  #indexAt({ x, y }: Point): number {
    return this.#rowAt(y) * this.#columns + this.#columnAt(x);
  }

  #columnAt(x: number): number {
    return clamp((x + this.court.width / 2) / CELL_SIZE, 0, this.#columns - 1) | 0;
  }

  #rowAt(y: number): number {
    return clamp((y + this.court.height / 2) / CELL_SIZE, 0, this.#rows - 1) | 0;
  }
}
