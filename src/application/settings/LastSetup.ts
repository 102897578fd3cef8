import * as v from 'valibot';
import { PRESET_NAMES, presets } from '../../domain/game/index.ts';
import { CPU_SEATS, DEFAULT_CPU, SEATS, type CpuSeat } from '../../domain/opponent/index.ts';
import type { Notices } from '../notices/Notices.ts';
import { DEFAULT_SETUP, humansIn, TARGETS, type LocalSetup } from '../setup/MatchSetup.ts';
import { JsonFormat } from '../storage/JsonFormat.ts';
import type { KeyValueStore } from '../storage/KeyValueStore.ts';
import { StoredValue } from '../storage/StoredValue.ts';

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
export class LastSetup extends StoredValue<SavedSetup> {
  constructor(store: KeyValueStore, notices: Notices) {
    super(
      new JsonFormat<SavedSetup>('match options', 1, Schema, { ...DEFAULT_SETUP, rival: DEFAULT_CPU }),
      store,
      notices,
    );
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
