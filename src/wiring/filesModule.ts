import { ContainerModule } from 'inversify';
import { DroppedFiles } from '../application/files/DroppedFiles.ts';
import { Inbox } from '../application/files/Inbox.ts';
import { MatchHost } from '../application/match/MatchHost.ts';
import { Features } from '../application/screens/Features.ts';
import { Listener } from './Listener.ts';
import { plain } from './plain.ts';

export const filesModule = new ContainerModule(({ bind }) => {
  bind(Inbox).toResolvedValue(plain(Inbox), [Features, MatchHost, DroppedFiles]);
  bind(Listener).toService(Inbox);
});
