import * as v from 'valibot';
import {
  Arena,
  ARENA_NAMES,
  arenaPlans,
  checkPlan,
  freeName,
  planFingerprint,
  type ArenaPlan,
} from '../../domain/arena/index.ts';
import type { Notices } from '../notices/Notices.ts';
import type { ArenaCatalog, ArenaEntry } from '../setup/ArenaCatalog.ts';
import { JsonFormat } from '../storage/JsonFormat.ts';
import type { TransactionalStore } from '../storage/KeyValueStore.ts';

const PREFIX = 'arena ';

const Kept = v.object({ id: v.string(), name: v.string(), plan: v.unknown() });

const format = new JsonFormat<v.InferOutput<typeof Kept> | undefined>('arena', 1, Kept, undefined, 4_000_000);

/**
 * Stocks the arenas: those that come with the game, and the player's own, each stored by itself.
 * Each change tells its caller whether it was stored, and warns the player if not.
 */
export class ArenaLibrary {
  readonly #shipped = ARENA_NAMES.map((id) => entryOf(id, id[0]!.toUpperCase() + id.slice(1), arenaPlans[id], false));
  /** Those that could not be stored can still be played until the page is closed. */
  readonly #unsaved = new Map<string, ArenaEntry>();

  constructor(
    private readonly arenas: ArenaCatalog,
    private readonly store: TransactionalStore,
    private readonly notices: Notices,
  ) {}

  get own(): readonly ArenaEntry[] {
    return this.arenas.all.filter(({ isOwn }) => isOwn);
  }

  /** The player's arena with this very drawing. */
  find(plan: ArenaPlan): ArenaEntry | undefined {
    return this.arenas.find(idOf(plan));
  }

  isStored(id: string): boolean {
    return !this.#unsaved.has(id);
  }

  /** The name itself, or the name with a number if another of the player's arenas has it. */
  freeName(name: string, except?: ArenaEntry): string {
    return freeName(
      name,
      this.own.flatMap((entry) => (entry.id === except?.id ? [] : entry.name)),
    );
  }

  async load(): Promise<void> {
    const texts = await this.store.readAll(PREFIX).catch(() => []);
    const stored = texts.flatMap((text) => this.#read(text)).filter(({ id }) => this.isStored(id));
    const own = [...stored, ...this.#unsaved.values()];
    this.arenas.stock([...this.#shipped, ...own.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))]);
  }

  async keep(name: string, plan: ArenaPlan): Promise<boolean> {
    const entry = entryOf(idOf(plan), name, plan, true);
    const isStored = await this.#write(entry);
    if (!isStored) {
      this.#unsaved.set(entry.id, entry);
      this.notices.warn(`“${name}” could not be saved: storage is blocked or full. It lasts only until you leave.`);
    }
    await this.load();
    return isStored;
  }

  async rename(entry: ArenaEntry, wanted: string): Promise<boolean> {
    const name = this.freeName(wanted, entry);
    const isStored = await this.#write({ ...entry, name });
    if (!isStored) this.notices.warn(`“${entry.name}” could not be renamed: storage is blocked or full.`);
    else if (name !== wanted) this.notices.post(`Another arena is called “${wanted}”, so this one is “${name}”.`);
    await this.load();
    return isStored;
  }

  async delete({ id, name }: ArenaEntry): Promise<boolean> {
    try {
      if (!this.#unsaved.delete(id)) await this.store.removeIf(PREFIX + id, () => true);
    } catch {
      this.notices.warn(`“${name}” could not be deleted: storage is blocked or full.`);
      return false;
    }
    await this.load();
    return true;
  }

  async #write({ id, name, plan }: ArenaEntry): Promise<boolean> {
    try {
      await this.store.update(PREFIX + id, () => format.write({ id, name, plan }));
    } catch {
      return false;
    }
    this.#unsaved.delete(id);
    this.store.protect();
    return true;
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

function idOf(plan: ArenaPlan): string {
  return `own-${planFingerprint(plan)}`;
}

function entryOf(id: string, name: string, plan: ArenaPlan, isOwn: boolean): ArenaEntry {
  let arena: Arena | undefined;
  return { id, name, plan, isOwn, open: () => (arena ??= new Arena(plan)) };
}
