import { layoutOf } from '../../application/display/CourtLayout.ts';
import type { Display } from '../../application/display/Display.ts';
import type { PositionDevice } from '../../application/input/InputDevice.ts';
import type { InputSystem } from '../../application/input/InputSystem.ts';
import type { CurrentSession } from '../../application/session/CurrentSession.ts';
import { loneHumanIn } from '../../application/setup/MatchSetup.ts';
import type { Point, Side } from '../../domain/shared/index.ts';

/** After keys have been used, a mouse must move this many pixels to take the paddle back, so a bump does not. */
const MIN_MOUSE_MOVE = 12;

/** Adapter: fingers and the mouse, and which paddle each steers. Points are CSS pixels from the display's centre. */
export class PointerDevice implements PositionDevice {
  kind: 'mouse' | 'touch' = 'mouse';

  /** The side of each pointer that is down, by its id, oldest first. */
  readonly #pressed = new Map<number, Side>();
  readonly #targets = new Map<Side, number>();
  #mouse: Point | undefined;
  #isMouseIdle = false;

  constructor(
    input: InputSystem,
    private readonly current: CurrentSession,
    private readonly display: Display,
  ) {
    input.addPositionDevice(this);
  }

  targetY(side: Side): number | undefined {
    return this.#targets.get(side);
  }

  clearTarget(side: Side): void {
    this.#targets.delete(side);
    this.#isMouseIdle = true;
  }

  reset(): void {
    this.#pressed.clear();
    this.#targets.clear();
  }

  /** Two players have half the screen each. A paddle follows its first finger, wherever that goes. */
  press(id: number, point: Point): void {
    const { match } = this.current;
    if (!match) return;
    const half = layoutOf(match, this.display).toCourt(point).x < 0 ? 'left' : 'right';
    this.#pressed.set(id, loneHumanIn(match.setup) ?? half);
    this.drag(id, point);
  }

  drag(id: number, point: Point): void {
    if (this.#isSteering(id)) this.#steer(this.#pressed.get(id), point);
  }

  /** With one player, the mouse steers with no button held. */
  hover(point: Point): void {
    const { x, y } = (this.#mouse ??= point);
    if (this.#isMouseIdle && Math.hypot(point.x - x, point.y - y) < MIN_MOUSE_MOVE) return;
    this.#mouse = point;
    this.#isMouseIdle = false;
    this.#steer(this.current.match && loneHumanIn(this.current.match.setup), point);
  }

  /** The target stays, so a tap is enough to move a paddle. The next finger on that side takes over. */
  lift(id: number): void {
    this.#pressed.delete(id);
  }

  cancel(id: number): void {
    const side = this.#pressed.get(id);
    if (side && this.#isSteering(id)) {
      // Other fingers that rest on that side are dropped too, so the next touch gets the paddle.
      for (const [other, otherSide] of this.#pressed) if (otherSide === side) this.lift(other);
      this.clearTarget(side);
    }
    this.lift(id);
  }

  #isSteering(id: number): boolean {
    return [...this.#pressed].find(([, side]) => side === this.#pressed.get(id))?.[0] === id;
  }

  #steer(side: Side | undefined, point: Point): void {
    const { match } = this.current;
    if (match && side) this.#targets.set(side, layoutOf(match, this.display).toCourt(point).y);
  }
}
