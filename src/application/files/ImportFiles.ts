import { Signal } from '../../domain/shared/index.ts';
import type { FeatureLoader } from '../navigation/FeatureLoader.ts';
import type { CurrentSession } from '../session/CurrentSession.ts';

const MAP_FILE = /\.(tm[xj]|ts[xj]|t[xj]|json|xml)$/i;

/** The part of a browser's File that an import needs. */
export interface ChosenFile {
  readonly name: string;
  readonly size: number;
  slice(start: number, end: number): { text(): Promise<string> };
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** Use case: sorts chosen or dropped files into replays and a map, and loads the feature that reads each kind. */
export class ImportFiles {
  readonly replaysReceived = new Signal<[files: readonly ChosenFile[], shouldShow: boolean]>();
  readonly mapReceived = new Signal<[files: readonly ChosenFile[]]>();

  constructor(
    private readonly features: FeatureLoader,
    private readonly current: CurrentSession,
  ) {}

  /** Files of an unknown kind go with a map, as its tilesets or pictures. With no map, they are tried as replays. */
  async run(files: readonly ChosenFile[], { expectsMap = false } = {}): Promise<void> {
    this.current.pause();
    const areReplays = await Promise.all(files.map(isReplay));
    const others = files.filter((_, index) => !areReplays[index]);
    const map = expectsMap || others.some(({ name }) => MAP_FILE.test(name)) ? others : [];
    const replays = files.filter((file) => !map.includes(file));

    if (replays.length > 0) {
      await this.features.add('replays');
      // An online match cannot be paused, so a replay must not cover it.
      this.replaysReceived.emit(replays, files.length === 1 && !this.current.isPlaying);
    }
    if (map.length > 0) {
      await this.features.add('arenas');
      this.mapReceived.emit(map);
    }
  }
}

async function isReplay(file: ChosenFile): Promise<boolean> {
  const header = file.slice(0, 4);
  // A dropped folder cannot be read.
  return (await header.text().catch(() => '')) === 'PONG' || /\.pong$/i.test(file.name);
}
