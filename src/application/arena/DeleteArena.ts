import type { OwnArena } from '../../domain/arena/index.ts';
import type { Notices } from '../notices/Notices.ts';
import type { LastSetup } from '../settings/LastSetup.ts';
import type { ArenaLibrary } from './ArenaLibrary.ts';

/** Use case: deletes one of the player's arenas, and offers to undo that. */
export class DeleteArena {
  constructor(
    private readonly library: ArenaLibrary,
    private readonly lastSetup: LastSetup,
    private readonly notices: Notices,
  ) {}

  async run(arena: OwnArena, message = `Deleted “${arena.name}”.`): Promise<void> {
    if (!(await this.library.delete(arena))) return;

    const wasChosen = this.lastSetup.value.arena === arena.id;
    if (wasChosen) this.lastSetup.choose({ arena: undefined });
    this.notices.post(message, { undo: () => this.#restore(arena, wasChosen) });
  }

  /** It gets its name back, even from a newer draft that has taken it. */
  async #restore(arena: OwnArena, wasChosen: boolean): Promise<void> {
    const newer = this.library.own.named(arena.name);
    await this.library.save(arena);
    if (newer) await this.library.rename(newer, newer.name);
    if (wasChosen) this.lastSetup.choose({ arena: arena.id });
  }
}
