import { CollectionRepository } from '../shared/index.ts';
import type { ArenaPlan } from './ArenaPlan.ts';
import { planFingerprint } from './planFingerprint.ts';

export const MAX_ARENA_NAME_LENGTH = 40;

/** Aggregate: an arena that the player drew. */
export interface OwnArena {
  /** Made from the plan, so the same drawing is always the same arena. */
  readonly id: string;
  readonly name: string;
  readonly plan: ArenaPlan;
}

export abstract class OwnArenaRepository extends CollectionRepository<OwnArena> {}

/** Value object: all of the player's arenas in order of name, with the rules for adding and naming one. */
export class OwnArenas {
  readonly all: readonly OwnArena[];

  constructor(arenas: readonly OwnArena[]) {
    this.all = arenas.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  }

  duplicateOf(plan: ArenaPlan): OwnArena | undefined {
    const id = idOf(plan);
    return this.all.find((arena) => arena.id === id);
  }

  /** Arenas saved by release 0.1.0 may share a name. Then the one that the player has chosen comes first. */
  named(name: string, chosenId?: string): OwnArena | undefined {
    const namesakes = this.all.filter((arena) => arena.name === name);
    return namesakes.find(({ id }) => id === chosenId) ?? namesakes[0];
  }

  /** A new drawing with a name that is taken is probably a later draft, and may replace that arena. */
  earlierDraftOf(name: string, plan: ArenaPlan, chosenId?: string): OwnArena | undefined {
    return this.duplicateOf(plan) ? undefined : this.named(name, chosenId);
  }

  /** The arena to save for a drawing. A duplicate stays as it is, and a replacement takes the name that it replaces. */
  arenaFor(name: string, plan: ArenaPlan, replaced?: OwnArena): OwnArena {
    return this.duplicateOf(plan) ?? { id: idOf(plan), name: replaced?.name ?? this.#freeName(name), plan };
  }

  renamed(arena: OwnArena, name: string): OwnArena {
    return { ...arena, name: this.#freeName(name, arena.id) };
  }

  /** No two arenas share a name: a second "maze" becomes "maze 2". */
  #freeName(wanted: string, exceptId?: string): string {
    const taken = this.all.filter(({ id }) => id !== exceptId).map(({ name }) => name);
    let name = wanted;
    for (let copy = 2; taken.includes(name); copy++) name = `${wanted} ${copy}`;
    return name;
  }
}

function idOf(plan: ArenaPlan): string {
  return `own-${planFingerprint(plan)}`;
}
