import { computed } from '@preact/signals-core';
import { Replay, type SavedReplay } from '../../domain/replay/index.ts';
import type { ChosenFile, ImportFiles } from '../files/ImportFiles.ts';
import type { Router } from '../navigation/Router.ts';
import type { Notices } from '../notices/Notices.ts';
import type { CurrentSession } from '../session/CurrentSession.ts';
import type { ReplayCodec } from './ReplayCodec.ts';
import { ReplayError } from './ReplayError.ts';
import type { ReplayLibrary } from './ReplayLibrary.ts';
import type { ReplaySession } from './ReplaySession.ts';

/** Use case: opens a replay from the library, a link, a file or a match just played, or says why it cannot. */
export class OpenReplay {
  constructor(
    private readonly codec: ReplayCodec,
    private readonly library: ReplayLibrary,
    private readonly session: ReplaySession,
    private readonly current: CurrentSession,
    private readonly notices: Notices,
    router: Router,
    importFiles: ImportFiles,
  ) {
    importFiles.replaysReceived.connect((files, shouldShow) => void this.fromFiles(files, shouldShow));
    computed(() => router.find('replay')?.replay).subscribe((source) => {
      if (source === undefined) return;
      const replay =
        typeof source === 'string' ? this.#try('This link', () => codec.decode(source)) : new Replay(source);
      if (replay) session.open(replay, source);
      else router.close('replay');
    });
  }

  fromLibrary({ contents }: SavedReplay): void {
    const replay = this.#try('That replay', () => this.codec.decode(contents.file));
    if (replay) this.session.open(replay);
  }

  /** Each valid file is saved with a star. */
  async fromFiles(files: readonly ChosenFile[], shouldShow: boolean): Promise<void> {
    const replays: Replay[] = [];
    for (const file of files) replays.push(...(await this.#read(file)));
    const count = await this.library.starAll(replays);

    if (shouldShow && replays[0]) this.session.open(replays[0]);
    else if (count > 0 && files.length === 1) this.notices.post(`${files[0]!.name} is now in your replays.`);
    else if (count > 0) this.notices.post(`${count} of ${files.length} files are now in your replays.`);
  }

  /** Empty if the file cannot be played. */
  async #read(file: ChosenFile): Promise<Replay[]> {
    if (!this.#try(file.name, () => (this.codec.checkSize(file.size), true))) return [];
    // A dropped folder looks like a file until it is read.
    const bytes = await file.arrayBuffer().catch(() => this.notices.post(`${file.name} cannot be read as a file.`));
    return (bytes && this.#try(file.name, () => [this.codec.decode(bytes)])) ?? [];
  }

  /** Turns a ReplayError into a notice. */
  #try<Result>(source: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      // Notices are hidden during play.
      this.current.pause();
      this.notices.post(`${source} cannot be played, because ${error.message}.`);
      return undefined;
    }
  }
}
