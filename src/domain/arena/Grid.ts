import { clamp, Vector, type Point, type Size } from '../shared/index.ts';
import { MAX_BALL_RADIUS } from './ArenaPlan.ts';
import type { Edge } from './Edge.ts';
import type { Fixture } from './Fixture.ts';

const CELL = 12;

/** A ball anywhere in a cell can touch only what is this near the cell's middle. */
const REACH = MAX_BALL_RADIUS + CELL * 0.71;

/** Keeps every tick short, whatever the arena. */
const MAX_EDGES_PER_CELL = 400;

export interface Nearby {
  readonly edge: Edge;
  readonly fixture: Fixture;
}

/** Files each edge under the places it can be touched from, so that a tick costs what is near the ball and no more. */
export class Grid {
  readonly #columns: number;
  readonly #rows: number;
  readonly #cells: Nearby[][];

  constructor(
    private readonly court: Size,
    fixtures: readonly Fixture[],
  ) {
    this.#columns = Math.ceil(court.width / CELL);
    this.#rows = Math.ceil(court.height / CELL);
    this.#cells = Array.from({ length: this.#columns * this.#rows }, () => []);
    for (const fixture of fixtures) for (const edge of fixture.edges) this.#file({ edge, fixture });
  }

  /** All that a ball might touch on its way from one place to another. Some may be there twice. */
  along(from: Point, to: Point): readonly Nearby[] {
    const first = this.#cellAt(from.x, from.y);
    if (first === this.#cellAt(to.x, to.y)) return this.#cells[first]!;

    const found: Nearby[] = [];
    this.#forCellsAround(from, to, 0, (cell) => found.push(...cell));
    return found;
  }

  #file(nearby: Nearby): void {
    const { edge } = nearby;
    this.#forCellsAround(edge.from, edge.to, edge.radius + REACH, (cell, x, y) => {
      if (edge.gapTo(new Vector(x, y)) > REACH || cell.push(nearby) <= MAX_EDGES_PER_CELL) return;
      throw new RangeError(`the arena is too crowded: over ${MAX_EDGES_PER_CELL} edges meet in one place`);
    });
  }

  #forCellsAround(a: Point, b: Point, margin: number, visit: (cell: Nearby[], x: number, y: number) => void): void {
    const { width, height } = this.court;
    const [firstColumn, lastColumn] = [
      this.#columnAt(Math.min(a.x, b.x) - margin),
      this.#columnAt(Math.max(a.x, b.x) + margin),
    ];
    const lastRow = this.#rowAt(Math.max(a.y, b.y) + margin);
    for (let row = this.#rowAt(Math.min(a.y, b.y) - margin); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        visit(
          this.#cells[row * this.#columns + column]!,
          (column + 0.5) * CELL - width / 2,
          (row + 0.5) * CELL - height / 2,
        );
      }
    }
  }

  #cellAt(x: number, y: number): number {
    return this.#rowAt(y) * this.#columns + this.#columnAt(x);
  }

  #columnAt(x: number): number {
    return clamp(Math.floor((x + this.court.width / 2) / CELL), 0, this.#columns - 1);
  }

  #rowAt(y: number): number {
    return clamp(Math.floor((y + this.court.height / 2) / CELL), 0, this.#rows - 1);
  }
}
