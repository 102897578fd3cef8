import { ContainerModule } from 'inversify';
import { DroppedFiles } from '../application/files/DroppedFiles.ts';
import { ImportFiles } from '../application/files/ImportFiles.ts';
import { Features } from '../application/navigation/Features.ts';
import { MatchHost } from '../application/session/MatchHost.ts';
import { Listener } from './Listener.ts';
import { plain } from './plain.ts';

export const filesModule = new ContainerModule(({ bind }) => {
  bind(ImportFiles).toResolvedValue(plain(ImportFiles), [Features, MatchHost, DroppedFiles]);
  bind(Listener).toService(ImportFiles);
});
