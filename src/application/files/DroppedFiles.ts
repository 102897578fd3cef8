import { Signal } from '../../domain/shared/index.ts';
import type { Features } from '../navigation/Features.ts';
import type { ChosenFile } from './ChosenFile.ts';

/** Passes dropped files to ImportFiles, which is lazy-loaded. */
export class DroppedFiles {
  readonly received = new Signal<[files: readonly ChosenFile[]]>();

  constructor(private readonly features: Features) {}

  async receive(files: readonly ChosenFile[]): Promise<void> {
    await this.features.add('files');
    this.received.emit(files);
  }
}
