import type { MatchHost } from '../match/MatchHost.ts';
import type { Notices } from '../screens/Notices.ts';
import type { Control, InputSystem } from './InputSystem.ts';

/** A gamepad at one moment, in the W3C standard layout. */
export interface PadReading {
  /** Tells this pad from every other that is, or was, plugged in. */
  readonly id: string;
  readonly buttons: readonly number[];
  readonly axes: readonly number[];
}

const BUTTONS = 'A B X Y LB RB LT RT Select Start LS RS Up Down Left Right'.split(' ');
const STICKS = ['Stick', 'RightStick'];
const SEATS = [1, 2];

/** A worn stick rests off centre. Pressing takes more than staying pressed, so that the edge does not chatter. */
const PRESSED_FROM = 0.28;
const DEAD_ZONE = 0.2;
const FULL_FROM = 0.92;

/** Turns gamepads into controls. Pad 1 and Pad 2 are seats, which go to whichever pads are plugged in. */
export class Gamepads {
  readonly #seated = new Map<number, string>();
  readonly #inUse = new Set<string>();
  readonly #pressed = new Set<Control>();

  constructor(
    private readonly input: InputSystem,
    private readonly host: MatchHost,
    private readonly notices: Notices,
  ) {}

  /** The id of the pad in a seat, once someone has played on it. */
  inUseAt(seat: number): string | undefined {
    const id = this.#seated.get(seat);
    return id !== undefined && this.#inUse.has(id) ? id : undefined;
  }

  update(pads: readonly PadReading[]): void {
    for (const [seat, id] of this.#seated) {
      if (!pads.some((pad) => pad.id === id)) this.#unplug(seat, id);
    }
    for (const pad of pads) {
      const seat =
        SEATS.find((taken) => this.#seated.get(taken) === pad.id) ?? SEATS.find((free) => !this.#seated.has(free));
      if (seat === undefined) continue;
      this.#seated.set(seat, pad.id);
      // A pad is left alone most of the time, and a menu should then cost next to nothing.
      if (this.#pressed.size > 0 || [pad.buttons, pad.axes].some((amounts) => amounts.some(isPushed)))
        this.#read(seat, pad);
    }
  }

  #unplug(seat: number, id: string): void {
    this.#seated.delete(seat);
    this.#read(seat, { id, buttons: [], axes: [] });
    if (!this.#inUse.delete(id) || !this.host.isPlaying) return;
    this.host.interrupt();
    this.notices.post(`Gamepad ${seat} was unplugged. Any other can take its place.`);
  }

  #read(seat: number, { id, buttons, axes }: PadReading): void {
    const push = (name: string, amount: number): void => {
      const control = `Pad${seat}.${name}`;
      const isNew = !this.#pressed.has(control);
      if (amount > (isNew ? PRESSED_FROM : DEAD_ZONE)) {
        const strength = Math.min(1, (amount - DEAD_ZONE) / (FULL_FROM - DEAD_ZONE));
        this.#inUse.add(id);
        this.#pressed.add(control);
        this.input.press(control, strength, isNew);
      } else if (this.#pressed.delete(control)) {
        this.input.release(control);
      }
    };

    BUTTONS.forEach((name, index) => push(name, buttons[index] ?? 0));
    STICKS.forEach((stick, index) => {
      const [x = 0, y = 0] = axes.slice(2 * index);
      // A thumb that pushes up also leans a little sideways, and means nothing by it.
      const across = Math.abs(x) > 0.7 * Math.abs(y) ? x : 0;
      const down = Math.abs(y) > 0.7 * Math.abs(x) ? y : 0;
      push(`${stick}Up`, -down);
      push(`${stick}Down`, down);
      push(`${stick}Left`, -across);
      push(`${stick}Right`, across);
    });
  }
}

function isPushed(amount: number): boolean {
  return Math.abs(amount) > PRESSED_FROM;
}
