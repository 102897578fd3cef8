import * as v from 'valibot';
import { Arena } from '../../domain/arena/Arena.ts';
import type { ArenaPlan } from '../../domain/arena/ArenaPlan.ts';
import { checkPlan } from '../../domain/arena/checkPlan.ts';
import { fingerprint } from '../../domain/game/checksum.ts';
import { Format } from '../memory/Format.ts';
import type { SharedShelf } from '../memory/Shelf.ts';
import type { Notices } from '../screens/Notices.ts';
import { arenaPlans } from './arenaFrom.ts';
import { ARENA_NAMES } from './arenaNames.ts';
import type { ArenaEntry, Arenas } from './Arenas.ts';

const PREFIX = 'arena ';

const Kept = v.object({ id: v.string(), name: v.string(), plan: v.unknown() });

const format = new Format<v.InferOutput<typeof Kept> | undefined>('arena', 1, Kept, undefined, 4_000_000);

/** Stocks the arenas: those that come with the game, and the player's own, each stored by itself. */
export class ArenaLibrary {
  readonly #shipped = ARENA_NAMES.map((id) => entryOf(id, id[0]!.toUpperCase() + id.slice(1), arenaPlans[id], false));
  /** Those that could not be stored can still be played until the page is closed. */
  #unsaved: ArenaEntry[] = [];

  constructor(
    private readonly arenas: Arenas,
    private readonly shelf: SharedShelf,
    private readonly notices: Notices,
  ) {}

  get own(): readonly ArenaEntry[] {
    return this.arenas.all.filter(({ isOwn }) => isOwn);
  }

  isStored(id: string): boolean {
    return !this.#unsaved.some((entry) => entry.id === id);
  }

  async load(): Promise<void> {
    const texts = await this.shelf.readAll(PREFIX).catch(() => []);
    const own = [...texts.flatMap((text) => this.#read(text)), ...this.#unsaved];
    this.arenas.stock([...this.#shipped, ...own.sort((a, b) => a.name.localeCompare(b.name))]);
  }

  /** The same drawing is kept once, under its latest name. Gives its id. */
  async keep(name: string, plan: ArenaPlan): Promise<string> {
    const id = `own-${fingerprint(Uint8Array.from(JSON.stringify(plan), (character) => character.charCodeAt(0)))}`;
    this.#unsaved = this.#unsaved.filter((entry) => entry.id !== id);
    try {
      await this.shelf.update(PREFIX + id, () => format.write({ id, name, plan }));
      this.shelf.protect();
    } catch {
      this.#unsaved.push(entryOf(id, name, plan, true));
      this.notices.post('Storage is blocked or full, so this arena lasts only until you leave.');
    }
    await this.load();
    return id;
  }

  async delete(id: string): Promise<void> {
    this.#unsaved = this.#unsaved.filter((entry) => entry.id !== id);
    await this.shelf.removeIf(PREFIX + id, () => true).catch(() => undefined);
    await this.load();
  }

  #read(text: string): ArenaEntry[] {
    try {
      const { id, name, plan } = format.read(text)!;
      return [entryOf(id, name, checkPlan(plan), true)];
    } catch {
      this.notices.post('A saved arena is damaged or from a newer version. It is left as it is, and not listed.');
      return [];
    }
  }
}

function entryOf(id: string, name: string, plan: ArenaPlan, isOwn: boolean): ArenaEntry {
  let arena: Arena | undefined;
  return { id, name, plan, isOwn, open: () => (arena ??= new Arena(plan)) };
}
