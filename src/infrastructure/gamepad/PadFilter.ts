import { DuplicateFilter } from './DuplicateFilter.ts';
import type { PadReading } from './PadControls.ts';
import type { GamepadSnapshot } from './readGamepads.ts';
import { idOf, toStandardLayout } from './standardLayout.ts';
import { StuckInputFilter } from './StuckInputFilter.ts';

/** Browsers list many things as gamepads. This keeps only what people do on them, in the standard layout. */
export class PadFilter {
  readonly #stuckInputs = new Map<string, StuckInputFilter>();
  readonly #duplicates = new DuplicateFilter();

  apply(snapshots: readonly GamepadSnapshot[]): PadReading[] {
    for (const id of this.#stuckInputs.keys()) {
      if (!snapshots.some(({ pad }) => idOf(pad) === id)) this.#stuckInputs.delete(id);
    }
    const pads = snapshots
      // A motion sensor has no buttons, and moves with the pad that it is part of.
      .filter(({ buttons }) => buttons.length > 0)
      // Of a pad that is listed twice, the standard listing is the better one.
      .sort((one, other) => Number(isStandard(other)) - Number(isStandard(one)))
      .map((snapshot) => this.#read(snapshot));
    return this.#duplicates.apply(pads);
  }

  #read(snapshot: GamepadSnapshot): PadReading {
    const pad = toStandardLayout(snapshot);
    if (!this.#stuckInputs.has(pad.id)) this.#stuckInputs.set(pad.id, new StuckInputFilter(pad, isStandard(snapshot)));
    return this.#stuckInputs.get(pad.id)!.apply(pad);
  }
}

function isStandard({ pad }: GamepadSnapshot): boolean {
  return pad.mapping === 'standard';
}
