import type { Point, Side, Size } from '../../domain/shared/index.ts';
import { CourtLayout } from '../display/CourtLayout.ts';
import type { Display } from '../display/Display.ts';
import { loneHumanIn, type MatchSetup } from '../setup/MatchSetup.ts';

/** After keys have been used, a mouse must go this many pixels to take the paddle back: a knock is not enough. */
const DELIBERATE_MOVE = 12;

/** Fingers and the mouse, and which paddle each one leads. Points are CSS pixels from the display's centre. */
export class Pointers {
  /** In the order that they landed. */
  readonly #held = new Map<number, Side>();
  readonly #goals = new Map<Side, number>();
  #mouse: Point | undefined;
  #isMouseIdle = false;
  #table: { setup: MatchSetup; court: Size } | undefined;

  constructor(private readonly display: Display) {}

  seat(setup: MatchSetup, court: Size): void {
    this.#table = { setup, court };
    this.releaseAll();
  }

  /** The y that a side's paddle has been asked to go to. */
  goalOf(side: Side): number | undefined {
    return this.#goals.get(side);
  }

  /** Two players have half the screen each. A paddle keeps to its first finger, wherever that goes. */
  press(id: number, point: Point): void {
    if (!this.#table) return;
    const side = loneHumanIn(this.#table.setup) ?? (this.#onCourt(point).x < 0 ? 'left' : 'right');
    this.#held.set(id, side);
    this.drag(id, point);
  }

  drag(id: number, point: Point): void {
    if (this.#isLeading(id)) this.#lead(this.#held.get(id), point);
  }

  /** A mouse needs no button held, unless there are two people whom it could belong to. */
  hover(point: Point): void {
    const { x, y } = (this.#mouse ??= point);
    if (this.#isMouseIdle && Math.hypot(point.x - x, point.y - y) < DELIBERATE_MOVE) return;

    this.#mouse = point;
    this.#isMouseIdle = false;
    this.#lead(this.#table && loneHumanIn(this.#table.setup), point);
  }

  /** The paddle finishes its journey, so a tap is enough to send it somewhere. A waiting finger takes over. */
  lift(id: number): void {
    this.#held.delete(id);
  }

  cancel(id: number): void {
    const side = this.#held.get(id);
    if (side && this.#isLeading(id)) {
      // Nothing that was resting on that half takes over, so the next touch has the paddle.
      for (const [other, half] of this.#held) if (half === side) this.lift(other);
      this.forgetGoal(side);
    }
    this.lift(id);
  }

  forgetGoal(side: Side): void {
    this.#goals.delete(side);
    this.#isMouseIdle = true;
  }

  releaseAll(): void {
    this.#held.clear();
    this.#goals.clear();
  }

  #isLeading(id: number): boolean {
    return [...this.#held].find(([, side]) => side === this.#held.get(id))?.[0] === id;
  }

  #lead(side: Side | undefined, point: Point): void {
    if (side) this.#goals.set(side, this.#onCourt(point).y);
  }

  #onCourt(point: Point): Point {
    const { court, setup } = this.#table!;
    return new CourtLayout(court, setup, this.display).toCourt(point);
  }
}
