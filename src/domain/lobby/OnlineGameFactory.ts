import { Arena, arenaPlans, type ArenaName } from '../arena/index.ts';
import { createRules, Game, presets } from '../game/index.ts';
import type { Terms } from './Terms.ts';

/** Creates the same Game for the server and for every client. Arenas are slow to build, so each is built once. */
export class OnlineGameFactory {
  readonly #arenas = new Map<ArenaName, Arena>();

  create({ rules, target, arena }: Terms, seed: number): Game {
    return new Game(createRules({ ...presets[rules], target }), seed, { arena: arena && this.#arenaNamed(arena) });
  }

  #arenaNamed(name: ArenaName): Arena {
    if (!this.#arenas.has(name)) this.#arenas.set(name, new Arena(arenaPlans[name]));
    return this.#arenas.get(name)!;
  }
}
