import { ContainerModule } from 'inversify';
import { Inbox } from '../application/files/Inbox.ts';
import { Frames } from '../application/match/Frames.ts';
import { MatchHost } from '../application/match/MatchHost.ts';
import { Clock } from '../application/memory/Clock.ts';
import { SharedShelf } from '../application/memory/Shelf.ts';
import { ReplayLibrary } from '../application/replay/ReplayLibrary.ts';
import { Replays } from '../application/replay/Replays.ts';
import { ReplayViewer } from '../application/replay/ReplayViewer.ts';
import { Notices } from '../application/screens/Notices.ts';
import { ScreenFlow } from '../application/screens/ScreenFlow.ts';
import { ReplayLinks } from '../infrastructure/browser/ReplayLinks.ts';
import { SystemClock } from '../infrastructure/browser/SystemClock.ts';
import { Screen } from '../presentation/page/Screen.ts';
import { LibraryScreen } from '../presentation/replays/LibraryScreen.tsx';
import { ShareScreen } from '../presentation/replays/ShareScreen.tsx';
import { ViewerScreen } from '../presentation/replays/ViewerScreen.tsx';
import { Listener } from './Listener.ts';
import { plain } from './plain.ts';

export const replayModule = new ContainerModule(({ bind }) => {
  bind(Clock).to(SystemClock);
  bind(ReplayLibrary).toResolvedValue(plain(ReplayLibrary), [SharedShelf, Notices, Clock]);
  bind(ReplayViewer).toResolvedValue(plain(ReplayViewer), [MatchHost, ScreenFlow, Frames]);
  bind(Replays).toResolvedValue(plain(Replays), [ReplayLibrary, ReplayViewer, Notices, MatchHost, Inbox]);
  bind(Listener).to(ReplayLinks);
  for (const screen of [LibraryScreen, ViewerScreen, ShareScreen]) bind(Screen).to(screen);
});
