import * as v from 'valibot';
import { PRESET_NAMES, presets } from '../../domain/rules/presets.ts';
import { DEFAULT_SETUP, humansIn, TARGETS, type LocalSetup } from '../match/MatchSetup.ts';
import { CPU_SEATS, DEFAULT_CPU, SEATS, type CpuSeat } from '../match/Seat.ts';
import type { Notices } from '../screens/Notices.ts';
import { Format } from './Format.ts';
import type { Shelf } from './Shelf.ts';
import { Stored } from './Stored.ts';

interface SavedSetup extends LocalSetup {
  /** The CPU to come back to when a second player leaves. */
  readonly rival: CpuSeat;
}

const Schema = v.object({
  left: v.picklist(SEATS),
  right: v.picklist(SEATS),
  rules: v.picklist(PRESET_NAMES),
  target: v.picklist(TARGETS),
  arena: v.optional(v.string()),
  rival: v.picklist(CPU_SEATS),
});

/** The match that Play starts. */
export class LastSetup extends Stored<SavedSetup> {
  constructor(shelf: Shelf, notices: Notices) {
    super(new Format<SavedSetup>('match options', 1, Schema, { ...DEFAULT_SETUP, rival: DEFAULT_CPU }), shelf, notices);
  }

  /** New rules bring their own target score. */
  choose(choice: Partial<LocalSetup>): void {
    const rival = CPU_SEATS.find((seat) => seat === choice.left || seat === choice.right);
    const target = choice.rules && presets[choice.rules].target;
    void this.change((setup) => ({ ...setup, rival: rival ?? setup.rival, target: target ?? setup.target, ...choice }));
  }

  /** From two players to one, and from anything else to two. */
  switchPlayers(): void {
    this.choose({ left: 'human', right: humansIn(this.value).length === 2 ? this.value.rival : 'human' });
  }
}
