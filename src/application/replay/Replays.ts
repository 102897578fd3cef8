import { computed } from '@preact/signals-core';
import { Status } from '../../domain/game/index.ts';
import { Replay, type Recording } from '../../domain/replay/index.ts';
import { replayFromBase64 } from '../../infrastructure/codecs/replayBase64.ts';
import { checkFileSize } from '../../infrastructure/codecs/replayEnvelope.ts';
import { readReplay } from '../../infrastructure/codecs/replayFile.ts';
import type { ChosenFile } from '../files/ChosenFile.ts';
import type { ImportFiles } from '../files/ImportFiles.ts';
import type { Router } from '../navigation/Router.ts';
import type { Notices } from '../notices/Notices.ts';
import type { CurrentSession } from '../session/CurrentSession.ts';
import type { LocalSession } from '../session/LocalSession.ts';
import { ReplayError } from './ReplayError.ts';
import type { LibraryEntry, ReplayLibrary } from './ReplayLibrary.ts';
import type { ReplaySession } from './ReplaySession.ts';

/** Every way that a replay comes to the player: a match just finished, the library, a file or a link. */
export class Replays {
  constructor(
    private readonly library: ReplayLibrary,
    private readonly viewer: ReplaySession,
    private readonly notices: Notices,
    private readonly current: CurrentSession,
    localSession: LocalSession,
    router: Router,
    inbox: ImportFiles,
  ) {
    inbox.replaysCame.connect((files, shouldShow) => void this.import(files, shouldShow));
    const saveIfFinished = (): void => {
      if (localSession.match?.status === Status.GameOver) this.save(localSession.localMatch!.recording);
    };
    localSession.happened.connect(({ type }) => type === 'gameOver' && saveIfFinished());
    // On a slow network a match can be over before this feature has loaded.
    saveIfFinished();

    computed(() => router.find('replay')?.replay).subscribe((source) => {
      if (source === undefined) return;
      const replay =
        typeof source === 'string'
          ? this.#read('This link', () => readReplay(replayFromBase64(source)))
          : new Replay(source);
      if (replay) viewer.open(replay, source);
      else router.close('replay');
    });
  }

  save(recording: Recording): void {
    if (recording.ticks > 0) void this.library.save(new Replay(recording));
  }

  openEntry(entry: LibraryEntry): void {
    this.#watch(this.#read('That replay', () => this.library.replayIn(entry)));
  }

  async delete(entry: LibraryEntry, name: string): Promise<void> {
    if (entry.isKept) return this.notices.post('A starred replay cannot be deleted. Take its star off first.');
    const undo = async (): Promise<void> => {
      if (!(await this.library.keep(entry, false))) offerUndo();
    };
    const offerUndo = (): void => this.notices.post(`Deleted ${name}.`, { undo });
    if (await this.library.delete(entry)) offerUndo();
  }

  /** Each good file is kept in the library. */
  async import(files: readonly ChosenFile[], shouldShow = files.length === 1): Promise<void> {
    const replays: Replay[] = [];
    for (const file of files) {
      if (!this.#read(file.name, () => (checkFileSize(file.size), true))) continue;
      // A dropped folder looks like a file until it is read.
      const bytes = await file.arrayBuffer().catch(() => this.notices.post(`${file.name} cannot be read as a file.`));
      const replay = bytes && this.#read(file.name, () => readReplay(bytes));
      if (replay) replays.push(replay);
    }
    const stored = await this.library.keepAll(replays);

    if (shouldShow) this.#watch(replays[0]);
    else if (stored > 0 && files.length === 1) this.notices.post(`${files[0]!.name} is now in your replays.`);
    else if (stored > 0) this.notices.post(`${stored} of ${files.length} files are now in your replays.`);
  }

  #watch(replay: Replay | undefined): void {
    if (replay) this.viewer.open(replay);
  }

  #read<Value>(source: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      // A notice is never shown over a ball in play.
      this.current.pause();
      this.notices.post(`${source} cannot be played, because ${error.message}.`);
      return undefined;
    }
  }
}
