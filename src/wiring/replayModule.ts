import { ContainerModule } from 'inversify';
import { ImportFiles } from '../application/files/ImportFiles.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { Clock } from '../application/replay/Clock.ts';
import { ReplayLibrary } from '../application/replay/ReplayLibrary.ts';
import { Replays } from '../application/replay/Replays.ts';
import { ReplaySession } from '../application/replay/ReplaySession.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { LocalSession } from '../application/session/LocalSession.ts';
import { TransactionalStore } from '../application/storage/KeyValueStore.ts';
import { SystemClock } from '../infrastructure/browser/SystemClock.ts';
import { Screen } from '../presentation/page/Screen.ts';
import { ReplayListScreen } from '../presentation/replay/ReplayListScreen.tsx';
import { ReplayScreen } from '../presentation/replay/ReplayScreen.tsx';
import { ShareScreen } from '../presentation/replay/ShareScreen.tsx';
import { Listener } from './Listener.ts';
import { plain } from './plain.ts';

export const replayModule = new ContainerModule(({ bind }) => {
  bind(Clock).to(SystemClock);
  bind(ReplayLibrary).toResolvedValue(plain(ReplayLibrary), [TransactionalStore, Notices, Clock]);
  bind(ReplaySession).toResolvedValue(plain(ReplaySession), [CurrentSession, Router, LocalSession]);
  bind(Replays).toResolvedValue(plain(Replays), [
    ReplayLibrary,
    ReplaySession,
    Notices,
    CurrentSession,
    LocalSession,
    Router,
    ImportFiles,
  ]);
  bind(Listener).toService(Replays);
  for (const screen of [ReplayListScreen, ReplayScreen, ShareScreen]) bind(Screen).to(screen);
});
