import { ContainerModule } from 'inversify';
import { DroppedFiles } from '../application/files/DroppedFiles.ts';
import { ImportFiles } from '../application/files/ImportFiles.ts';
import { Features } from '../application/navigation/Features.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { plain } from './factories.ts';
import { Listener } from './Listener.ts';

export const filesModule = new ContainerModule(({ bind }) => {
  bind(ImportFiles).toResolvedValue(plain(ImportFiles), [Features, CurrentSession, DroppedFiles]);
  bind(Listener).toService(ImportFiles);
});
