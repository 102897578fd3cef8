import { Signal } from '../../domain/shared/index.ts';
import type { Features } from '../navigation/Features.ts';
import type { ChosenFile } from './ChosenFile.ts';

/** Passes dropped files on, once the lazy-loaded feature that sorts them is there. */
export class DroppedFiles {
  readonly came = new Signal<[files: readonly ChosenFile[]]>();

  constructor(private readonly features: Features) {}

  async receive(files: readonly ChosenFile[]): Promise<void> {
    await this.features.add('files');
    this.came.emit(files);
  }
}
