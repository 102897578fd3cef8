import { isPushed, type PadReading } from './PadControls.ts';

/** A pedal passes through the centre. A stick stays there, for at least this many readings. */
const MIN_READINGS_AT_REST = 4;
/** A stick stays roughly within the unit circle. Two pedals at rest read as a point outside it. */
const MAX_STICK_RADIUS = 1.2;

interface HeldStick {
  readonly first: readonly number[];
  latest: readonly number[];
  readingsAtRest: number;
}

/**
 * Hides whatever was already pushed when a device appeared. That may be a stuck button, a pedal or a throttle.
 * It may also be the press that made the browser reveal the pad, so it counts as a tap when it comes to rest.
 */
export class StuckInputFilter {
  readonly #heldButtons = new Set<number>();
  /** By the index of the stick's first axis. */
  readonly #heldSticks = new Map<number, HeldStick>();

  constructor({ buttons, axes }: PadReading, isStandard: boolean) {
    for (const [index, amount] of buttons.entries()) if (isPushed(amount)) this.#heldButtons.add(index);
    for (let index = 0; index < axes.length; index += 2) {
      const first = axes.slice(index, index + 2);
      // The standard layout's left stick always springs back, so it can steer at once.
      const isLeftStick = isStandard && index === 0 && Math.hypot(...first) < MAX_STICK_RADIUS;
      if (first.some(isPushed) && !isLeftStick)
        this.#heldSticks.set(index, { first, latest: first, readingsAtRest: 0 });
    }
  }

  apply(pad: PadReading): PadReading {
    if (this.#heldButtons.size === 0 && this.#heldSticks.size === 0) return pad;
    const buttons = [...pad.buttons];
    const axes = [...pad.axes];

    for (const index of this.#heldButtons) {
      const isReleased = !isPushed(buttons[index] ?? 0);
      buttons[index] = Number(isReleased);
      if (isReleased) this.#heldButtons.delete(index);
    }

    for (const [index, stick] of this.#heldSticks) {
      const now = axes.slice(index, index + 2);
      const isStill = now.every((amount, axis) => !isPushed(amount) && Math.abs(amount - stick.latest[axis]!) < 0.01);
      stick.readingsAtRest = isStill ? stick.readingsAtRest + 1 : 0;
      stick.latest = now;
      const isReleased = stick.readingsAtRest >= MIN_READINGS_AT_REST;
      axes.splice(index, 2, ...stick.first.map((amount) => (isReleased ? amount : 0)));
      if (isReleased) this.#heldSticks.delete(index);
    }
    return { id: pad.id, buttons, axes };
  }
}
