import { Signal } from '../../domain/shared/index.ts';
import type { Features } from '../navigation/Features.ts';
import type { CurrentSession } from '../session/CurrentSession.ts';
import type { ChosenFile } from './ChosenFile.ts';
import type { DroppedFiles } from './DroppedFiles.ts';

const MAP_FILE = /\.(tm[xj]|ts[xj]|t[xj]|json|xml)$/i;

/** Sorts the files that a player brings, and has the features that read them loaded. */
export class ImportFiles {
  readonly replaysCame = new Signal<[files: readonly ChosenFile[], shouldShow: boolean]>();
  readonly mapCame = new Signal<[files: readonly ChosenFile[]]>();

  constructor(
    private readonly features: Features,
    private readonly current: CurrentSession,
    dropped: DroppedFiles,
  ) {
    dropped.came.connect((files) => void this.receive(files));
  }

  /** Files of no known kind go with a map, as its tilesets or pictures. With no map, they are tried as replays. */
  async receive(files: readonly ChosenFile[], expectsMap = false): Promise<void> {
    this.current.pause();
    const areReplays = await Promise.all(files.map(isReplay));
    const others = files.filter((_, index) => !areReplays[index]);
    const map = expectsMap || others.some(({ name }) => MAP_FILE.test(name)) ? others : [];
    const replays = files.filter((file) => !map.includes(file));

    if (replays.length > 0) {
      await this.features.add('replays');
      // An online match cannot be paused, and must stay in view.
      this.replaysCame.emit(replays, files.length === 1 && !this.current.isPlaying);
    }
    if (map.length > 0) {
      await this.features.add('arenas');
      this.mapCame.emit(map);
    }
  }
}

async function isReplay(file: ChosenFile): Promise<boolean> {
  // A dropped folder cannot be read.
  return (
    /\.pong$/i.test(file.name) ||
    (await file
      .slice(0, 4)
      .text()
      .catch(() => '')) === 'PONG'
  );
}
