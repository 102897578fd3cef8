import type { Arena, ArenaPlan } from '../../domain/arena/index.ts';
import { Signal } from '../../domain/shared/index.ts';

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
  readonly changed = new Signal();
  #all: readonly ArenaEntry[] = [];

  get all(): readonly ArenaEntry[] {
    return this.#all;
  }

  find(id: string | undefined): ArenaEntry | undefined {
    return this.#all.find((entry) => entry.id === id);
  }

  stock(entries: readonly ArenaEntry[]): void {
    this.#all = entries;
    this.changed.emit();
  }
}
