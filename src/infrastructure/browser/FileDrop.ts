import { inject, injectable } from 'inversify';
import { ImportFiles } from '../../application/files/ImportFiles.ts';

/** Takes files dropped anywhere on the game. */
@injectable()
export class FileDrop {
  constructor(@inject(ImportFiles) importFiles: ImportFiles) {
    addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void importFiles.run([...event.dataTransfer.files]);
    });
  }
}
