import { signal } from '@preact/signals-core';
import type { Arena, ArenaPlan } from '../../domain/arena/index.ts';

export interface ArenaEntry {
  /** What a setup and a link know it by. */
  readonly id: string;
  readonly name: string;
  readonly plan: ArenaPlan;
  readonly isOwn: boolean;
  open(): Arena;
}

/** The arenas that can be played. It starts empty, so that the plain court never waits for them. */
export class ArenaCatalog {
  readonly #all = signal<readonly ArenaEntry[]>([]);

  get all(): readonly ArenaEntry[] {
    return this.#all.value;
  }

  find(id: string | undefined): ArenaEntry | undefined {
    return this.#all.value.find((entry) => entry.id === id);
  }

  stock(entries: readonly ArenaEntry[]): void {
    this.#all.value = entries;
  }
}
