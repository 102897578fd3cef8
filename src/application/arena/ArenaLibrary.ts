import {
  Arena,
  ARENA_NAMES,
  arenaPlans,
  OwnArenas,
  type OwnArena,
  type OwnArenaRepository,
} from '../../domain/arena/index.ts';
import type { Notices } from '../notices/Notices.ts';
import type { LastSetup } from '../settings/LastSetup.ts';
import type { ArenaCatalog, ArenaEntry } from '../setup/ArenaCatalog.ts';

/**
 * Application service: saves, renames and deletes the player's arenas, and lists them in the catalog after the
 * built-in ones. If storage fails, the player is warned.
 */
export class ArenaLibrary {
  readonly #builtIn = ARENA_NAMES.map((id) =>
    entryOf({ id, name: id[0]!.toUpperCase() + id.slice(1), plan: arenaPlans[id] }, false),
  );
  /** An arena that could not be saved can still be played until the page is closed. */
  readonly #unsaved = new Map<string, OwnArena>();
  #own = new OwnArenas([]);

  constructor(
    private readonly repository: OwnArenaRepository,
    private readonly catalog: ArenaCatalog,
    private readonly lastSetup: LastSetup,
    private readonly notices: Notices,
  ) {}

  get own(): OwnArenas {
    return this.#own;
  }

  isSaved({ id }: OwnArena): boolean {
    return !this.#unsaved.has(id);
  }

  async load(): Promise<void> {
    const stored = await this.repository.findAll().catch(() => []);
    this.#own = new OwnArenas([...stored.filter((arena) => this.isSaved(arena)), ...this.#unsaved.values()]);
    this.catalog.setAll([...this.#builtIn, ...this.#own.all.map((arena) => entryOf(arena, true))]);
  }

  /** Resolves with whether it was saved. */
  async save(arena: OwnArena): Promise<boolean> {
    const warning = `“${arena.name}” could not be saved: storage is blocked or full. It lasts only until you leave.`;
    const isSaved = await this.#write(arena.id, arena, warning);
    if (!isSaved) this.#unsaved.set(arena.id, arena);
    await this.load();
    return isSaved;
  }

  async rename(arena: OwnArena, name: string): Promise<void> {
    // Another tab may have taken the name.
    await this.load();
    const renamed = this.own.renamed(arena, name);
    const warning = `“${arena.name}” could not be renamed: storage is blocked or full.`;
    if ((await this.#write(arena.id, renamed, warning)) && renamed.name !== name)
      this.notices.post(`Another arena is called “${name}”, so this one is “${renamed.name}”.`);
    await this.load();
  }

  /** The message comes with an offer to undo. */
  async delete(arena: OwnArena, message = `Deleted “${arena.name}”.`): Promise<void> {
    const warning = `“${arena.name}” could not be deleted: storage is blocked or full.`;
    const isDeleted = this.#unsaved.delete(arena.id) || (await this.#write(arena.id, undefined, warning));
    if (!isDeleted) return;
    await this.load();

    const wasChosen = this.lastSetup.value.arena === arena.id;
    if (wasChosen) this.lastSetup.choose({ arena: undefined });
    this.notices.post(message, { undo: () => this.#restore(arena, wasChosen) });
  }

  /** It gets its name back, even from a newer draft that has taken it. */
  async #restore(arena: OwnArena, wasChosen: boolean): Promise<void> {
    const newer = this.own.named(arena.name);
    await this.save(arena);
    if (newer) await this.rename(newer, newer.name);
    if (wasChosen) this.lastSetup.choose({ arena: arena.id });
  }

  async #write(id: string, arena: OwnArena | undefined, warning: string): Promise<boolean> {
    try {
      await this.repository.update(id, () => arena);
      this.#unsaved.delete(id);
      return true;
    } catch {
      this.notices.warn(warning);
      return false;
    }
  }
}

function entryOf({ id, name, plan }: OwnArena, isOwn: boolean): ArenaEntry {
  let arena: Arena | undefined;
  return { id, name, plan, isOwn, open: () => (arena ??= new Arena(plan)) };
}
