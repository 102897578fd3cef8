import { inject, injectable } from 'inversify';
import { DroppedFiles } from '../../application/files/DroppedFiles.ts';

/** Takes files dropped anywhere on the game. */
@injectable()
export class FileDrop {
  constructor(@inject(DroppedFiles) dropped: DroppedFiles) {
    addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void dropped.receive([...event.dataTransfer.files]);
    });
  }
}
