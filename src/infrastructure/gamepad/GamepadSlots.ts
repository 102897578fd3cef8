import type { InputSystem } from '../../application/input/InputSystem.ts';
import type { Notices } from '../../application/notices/Notices.ts';
import type { CurrentSession } from '../../application/session/CurrentSession.ts';
import { isAnythingPushed, PadControls, type PadReading } from './PadControls.ts';

const SEATS = [1, 2];

interface SeatedPad {
  readonly id: string;
  readonly hasStick: boolean;
  readonly controls: PadControls;
}

/** Pad 1 and Pad 2 are seats. A device takes the first free one when someone uses it, and keeps it until unplugged. */
export class GamepadSlots {
  readonly #seated = new Map<number, SeatedPad>();

  constructor(
    private readonly input: InputSystem,
    private readonly current: CurrentSession,
    private readonly notices: Notices,
  ) {}

  /** The id of the pad in a seat. */
  inUseAt(seat: number): string | undefined {
    return this.#seated.get(seat)?.id;
  }

  update(pads: readonly PadReading[]): void {
    for (const [seat, { id }] of this.#seated) {
      if (!pads.some((pad) => pad.id === id)) this.#unplug(seat);
    }
    for (const pad of pads) {
      const seat = SEATS.find((taken) => this.inUseAt(taken) === pad.id) ?? this.#offerSeat(pad);
      if (seat !== undefined) this.#seated.get(seat)!.controls.update(pad);
    }
  }

  #offerSeat(pad: PadReading): number | undefined {
    if (!isAnythingPushed(pad)) return undefined;
    const hasStick = pad.axes.length >= 2;
    // A headset whose volume button was pressed gives way to a real pad.
    const seat = SEATS.find((each) => !this.#seated.has(each) || (hasStick && !this.#seated.get(each)!.hasStick));
    if (seat === undefined) return undefined;

    this.#vacate(seat);
    this.#seated.set(seat, { id: pad.id, hasStick, controls: new PadControls(seat, this.input) });
    return seat;
  }

  #unplug(seat: number): void {
    this.#vacate(seat);
    if (!this.current.isPlaying) return;
    this.current.interrupt();
    this.notices.post(`Gamepad ${seat} was unplugged. Any other can take its place.`);
  }

  #vacate(seat: number): void {
    this.#seated.get(seat)?.controls.releaseAll();
    this.#seated.delete(seat);
  }
}
