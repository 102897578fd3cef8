import type { Notices } from '../notices/Notices.ts';
import type { LastSetup } from '../settings/LastSetup.ts';
import type { ArenaEntry } from '../setup/ArenaCatalog.ts';
import type { ArenaLibrary } from './ArenaLibrary.ts';

/** Deletes one of the player's arenas, and offers to put it back. */
export class DeleteArena {
  constructor(
    private readonly library: ArenaLibrary,
    private readonly lastSetup: LastSetup,
    private readonly notices: Notices,
  ) {}

  async run(arena: ArenaEntry, message = `Deleted “${arena.name}”.`): Promise<void> {
    const { library, lastSetup } = this;
    if (!(await library.delete(arena))) return;

    const wasChosen = lastSetup.value.arena === arena.id;
    if (wasChosen) lastSetup.choose({ arena: undefined });
    this.notices.post(message, { undo: () => this.#putBack(arena, wasChosen) });
  }

  /** It gets its name back, even from a newer draft that has taken it. */
  async #putBack(arena: ArenaEntry, wasChosen: boolean): Promise<void> {
    const { library } = this;
    const newer = library.own.find(({ name }) => name === arena.name);
    await library.keep(arena.name, arena.plan);
    if (newer) await library.rename(newer, newer.name);
    if (wasChosen) this.lastSetup.choose({ arena: library.find(arena.plan)?.id });
  }
}
