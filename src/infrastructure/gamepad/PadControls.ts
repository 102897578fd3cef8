import { gamepadControl } from '../../application/input/Control.ts';
import type { InputSystem } from '../../application/input/InputSystem.ts';

/** A gamepad at one moment, in the W3C standard layout. Buttons that have no place in it follow the sixteenth. */
export interface PadReading {
  /** Tells this pad from every other that is, or was, plugged in. */
  readonly id: string;
  readonly buttons: readonly number[];
  readonly axes: readonly number[];
}

const BUTTONS = 'A B X Y LB RB LT RT Select Start LS RS Up Down Left Right'.split(' ');
const STICKS = ['Stick', 'RightStick'];

/** A worn stick rests off centre, anywhere up to this. */
const DEAD_ZONE = 0.28;
/** A push is over once it has fallen this far from its peak, so a stick that jitters at the dead zone's edge counts once. */
const MIN_RETURN = 0.05;

export function isPushed(amount: number): boolean {
  return Math.abs(amount) > DEAD_ZONE;
}

export function isAnythingPushed({ buttons, axes }: PadReading): boolean {
  return buttons.some(isPushed) || axes.some(isPushed);
}

/** Adapter: presses and releases Controls as the gamepad in one slot is used. */
export class PadControls {
  /** The furthest that each control has gone in its current push, by its name. */
  readonly #peaks = new Map<string, number>();

  constructor(
    private readonly slot: number,
    private readonly input: InputSystem,
  ) {}

  update(pad: PadReading): void {
    // Fast path: a pad is idle most of the time.
    if (this.#peaks.size === 0 && !isAnythingPushed(pad)) return;

    pad.buttons.forEach((amount, index) => this.#push(BUTTONS[index] ?? `Extra${index - BUTTONS.length + 1}`, amount));
    STICKS.forEach((stick, index) => {
      const [x = 0, y = 0] = pad.axes.slice(2 * index);
      // A thumb that pushes up also leans a little sideways, which is not intended.
      const across = Math.abs(x) > 0.7 * Math.abs(y) ? x : 0;
      const down = Math.abs(y) > 0.7 * Math.abs(x) ? y : 0;
      this.#push(`${stick}Up`, -down);
      this.#push(`${stick}Down`, down);
      this.#push(`${stick}Left`, -across);
      this.#push(`${stick}Right`, across);
    });
  }

  releaseAll(): void {
    for (const name of this.#peaks.keys()) this.input.release(gamepadControl(this.slot, name));
    this.#peaks.clear();
  }

  #push(name: string, amount: number): void {
    const control = gamepadControl(this.slot, name);
    const peak = this.#peaks.get(name);
    if (amount > DEAD_ZONE) {
      this.#peaks.set(name, Math.max(amount, peak ?? 0));
      this.input.press(control, strengthOf(amount), peak === undefined);
    } else if (peak !== undefined) {
      this.input.release(control);
      if (peak - amount >= MIN_RETURN) this.#peaks.delete(name);
    }
  }
}

/** In proportion from 0.2 to 0.92, as few sticks reach 1. Near the dead zone it fades to 0, so every speed is possible. */
function strengthOf(amount: number): number {
  return Math.min(1, (amount - 0.2) / (0.92 - 0.2), 4 * (amount - DEAD_ZONE));
}
