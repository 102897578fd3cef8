import { inject, injectable } from 'inversify';
import { Inbox } from '../../application/files/Inbox.ts';

/** Takes files dropped anywhere on the game. */
@injectable()
export class FileDrop {
  constructor(@inject(Inbox) inbox: Inbox) {
    addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void inbox.receive([...event.dataTransfer.files]);
    });
  }
}
