import { signal } from '@preact/signals-core';
import {
  isWorthSaving,
  Replay,
  replaysToDrop,
  SavedReplay,
  type Recording,
  type SavedReplayRepository,
} from '../../domain/replay/index.ts';
import type { Notices } from '../notices/Notices.ts';
import type { Clock } from './Clock.ts';
import type { ReplayCodec } from './ReplayCodec.ts';
import type { ReplaySaveQueue } from './ReplaySaveQueue.ts';

const NOT_SAVED = 'Replays cannot be saved: storage is blocked or full. Share one to keep it as a file or a link.';
const NOT_DELETED = 'That replay could not be deleted: storage is blocked or full.';

/** Application service: saves, stars and deletes the player's replays, and warns the player if storage fails. */
export class ReplayLibrary {
  readonly #all = signal<readonly SavedReplay[]>([]);

  constructor(
    private readonly repository: SavedReplayRepository,
    private readonly codec: ReplayCodec,
    private readonly notices: Notices,
    private readonly clock: Clock,
    queue: ReplaySaveQueue,
  ) {
    queue.saveWith((recording) => this.autoSave(recording));
  }

  /** The newest first. */
  get all(): readonly SavedReplay[] {
    return this.#all.value;
  }

  isStarred(replay: Replay): boolean {
    return this.all.some(({ id, isStarred }) => isStarred && id === this.codec.encode(replay).id);
  }

  async load(): Promise<void> {
    await this.#changeAndReload(async () => undefined);
  }

  /** Call this when a match ends. */
  autoSave(recording: Recording): void {
    if (isWorthSaving(recording)) void this.save(new Replay(recording));
  }

  /** A replay that is already there stays as it is. */
  async save(replay: Replay): Promise<void> {
    await this.#changeAndReload(async () => {
      await this.#add(this.#toSaved(replay));
      await Promise.all(replaysToDrop(await this.repository.findAll()).map((old) => this.#remove(old)));
    });
  }

  /** Saves the replay too, if it is not there. */
  async setStar(replay: Replay | SavedReplay, isStarred: boolean): Promise<void> {
    await this.#changeAndReload(() => this.#setStar(replay, isStarred));
  }

  /** Resolves with the number that were saved. */
  async starAll(replays: readonly Replay[]): Promise<number> {
    const results = await Promise.allSettled(replays.map((replay) => this.#setStar(replay, true)));
    const count = results.filter(({ status }) => status === 'fulfilled').length;
    if (count < replays.length) this.notices.warn(NOT_SAVED);
    await this.load();
    return count;
  }

  async delete(saved: SavedReplay, name: string): Promise<void> {
    if (!saved.canBeDeleted) return this.notices.post('A starred replay cannot be deleted. Take its star off first.');

    const offerUndo = (): void => this.notices.post(`Deleted ${name}.`, { undo });
    const undo = async (): Promise<void> => {
      if (!(await this.#changeAndReload(() => this.#add(saved)))) offerUndo();
    };
    await this.#changeAndReload(() => this.#remove(saved), NOT_DELETED);
    if (!this.all.some(({ id }) => id === saved.id)) offerUndo();
  }

  #toSaved(replay: Replay): SavedReplay {
    const { recording, score, ticks } = replay;
    const { id, text } = this.codec.encode(replay);
    const contents = { players: recording.players, score, ticks, rules: recording.preset, file: text };
    return new SavedReplay(id, contents, this.clock.now());
  }

  #add(saved: SavedReplay): Promise<void> {
    return this.repository.update(saved.id, (stored) => stored ?? saved);
  }

  async #setStar(replay: Replay | SavedReplay, isStarred: boolean): Promise<void> {
    const saved = replay instanceof SavedReplay ? replay : this.#toSaved(replay);
    await this.repository.update(saved.id, (stored = saved) => stored.withStar(isStarred, this.clock.now()));
  }

  /** Asks the stored copy, because another tab may have starred it. */
  #remove({ id }: SavedReplay): Promise<void> {
    return this.repository.update(id, (stored) => (stored?.canBeDeleted ? undefined : stored));
  }

  async #changeAndReload(change: () => Promise<void>, warning = NOT_SAVED): Promise<boolean> {
    try {
      await change();
      this.#all.value = (await this.repository.findAll()).toSorted((a, b) => b.savedAt - a.savedAt);
      return true;
    } catch {
      this.notices.warn(warning);
      return false;
    }
  }
}
