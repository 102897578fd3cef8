import { Signal } from '../../domain/signal/Signal.ts';
import type { Features } from '../screens/Features.ts';
import type { ChosenFile } from './ChosenFile.ts';

/** Sorts the files that a player brings, and has the feature that reads them loaded. */
export class Inbox {
  readonly replaysCame = new Signal<[files: readonly ChosenFile[]]>();
  readonly mapCame = new Signal<[files: readonly ChosenFile[]]>();

  constructor(private readonly features: Features) {}

  async receive(files: readonly ChosenFile[]): Promise<void> {
    const isMap = files.some(({ name }) => /\.(tm[xj]|ts[xj]|t[xj]|json|xml)$/i.test(name));
    await this.features.add(isMap ? 'arenas' : 'replays');
    (isMap ? this.mapCame : this.replaysCame).emit(files);
  }
}
