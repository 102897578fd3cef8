import type { InputSystem } from '../../application/input/InputSystem.ts';
import type { Notices } from '../../application/notices/Notices.ts';
import type { CurrentSession } from '../../application/session/CurrentSession.ts';
import { isAnythingPushed, PadControls, type PadReading } from './PadControls.ts';

const SLOTS = [1, 2];

interface AssignedPad {
  readonly id: string;
  readonly hasStick: boolean;
  readonly controls: PadControls;
}

/** Assigns gamepads to the slots Pad 1 and Pad 2. A pad takes a free slot when first used, and keeps it until unplugged. */
export class GamepadSlots {
  readonly #pads = new Map<number, AssignedPad>();

  constructor(
    private readonly input: InputSystem,
    private readonly current: CurrentSession,
    private readonly notices: Notices,
  ) {}

  padIdAt(slot: number): string | undefined {
    return this.#pads.get(slot)?.id;
  }

  update(pads: readonly PadReading[]): void {
    for (const [slot, { id }] of this.#pads) {
      if (!pads.some((pad) => pad.id === id)) this.#unplug(slot);
    }
    for (const pad of pads) {
      const slot = SLOTS.find((taken) => this.padIdAt(taken) === pad.id) ?? this.#assignSlot(pad);
      if (slot !== undefined) this.#pads.get(slot)!.controls.update(pad);
    }
  }

  #assignSlot(pad: PadReading): number | undefined {
    if (!isAnythingPushed(pad)) return undefined;
    const hasStick = pad.axes.length >= 2;
    // A headset whose volume button was pressed gives its slot to a real pad.
    const slot = SLOTS.find((each) => !this.#pads.has(each) || (hasStick && !this.#pads.get(each)!.hasStick));
    if (slot === undefined) return undefined;

    this.#freeSlot(slot);
    this.#pads.set(slot, { id: pad.id, hasStick, controls: new PadControls(slot, this.input) });
    return slot;
  }

  #unplug(slot: number): void {
    this.#freeSlot(slot);
    if (!this.current.isPlaying) return;
    this.current.interrupt();
    this.notices.post(`Gamepad ${slot} was unplugged. Any other can take its place.`);
  }

  #freeSlot(slot: number): void {
    this.#pads.get(slot)?.controls.releaseAll();
    this.#pads.delete(slot);
  }
}
