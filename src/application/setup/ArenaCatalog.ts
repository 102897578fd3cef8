import { signal } from '@preact/signals-core';
import type { Arena, ArenaPlan } from '../../domain/arena/index.ts';

export interface ArenaEntry {
  /** Names the arena in a setup and in a link. */
  readonly id: string;
  readonly name: string;
  readonly plan: ArenaPlan;
  readonly isOwn: boolean;
  open(): Arena;
}

/** The arenas that can be played. It is empty until they load, so a match on the plain court never waits for them. */
export class ArenaCatalog {
  readonly #all = signal<readonly ArenaEntry[]>([]);

  get all(): readonly ArenaEntry[] {
    return this.#all.value;
  }

  find(id: string | undefined): ArenaEntry | undefined {
    return this.all.find((entry) => entry.id === id);
  }

  setAll(entries: readonly ArenaEntry[]): void {
    this.#all.value = entries;
  }
}
