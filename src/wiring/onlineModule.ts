import { ContainerModule } from 'inversify';
import { HumanControls } from '../application/input/HumanControls.ts';
import { Nickname } from '../application/lobby/client/Nickname.ts';
import { OnlineSession } from '../application/lobby/client/OnlineSession.ts';
import { SeatTokenStore } from '../application/lobby/client/SeatTokenStore.ts';
import { Timers } from '../application/lobby/client/Timers.ts';
import { Transport } from '../application/lobby/client/Transport.ts';
import { Visibility } from '../application/lobby/client/Visibility.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { Replays } from '../application/replay/Replays.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { KeyValueStore } from '../application/storage/KeyValueStore.ts';
import { BrowserTimers } from '../infrastructure/browser/BrowserTimers.ts';
import { BrowserVisibility } from '../infrastructure/browser/BrowserVisibility.ts';
import { ColyseusTransport } from '../infrastructure/colyseus/ColyseusTransport.ts';
import { BrowserSeatTokenStore } from '../infrastructure/storage/BrowserSeatTokenStore.ts';
import { StoredRoomAddress } from '../infrastructure/storage/StoredRoomAddress.ts';
import { OnlineMatchScreen } from '../presentation/lobby/OnlineMatchScreen.tsx';
import { OnlineScreen } from '../presentation/lobby/OnlineScreen.tsx';
import { RematchNotice } from '../presentation/lobby/RematchNotice.ts';
import { RoomScreen } from '../presentation/lobby/RoomScreen.tsx';
import { TabTitle } from '../presentation/lobby/TabTitle.ts';
import { Screen } from '../presentation/page/Screen.ts';
import { Listener } from './Listener.ts';
import { loaded, plain } from './plain.ts';

export const onlineModule = new ContainerModule(({ bind }) => {
  const server = new URL((import.meta.env.VITE_SERVER || '.').replace(/\/?$/, '/'), location.href);
  bind(Transport).toConstantValue(new ColyseusTransport(server, GAME_VERSION, new StoredRoomAddress()));
  bind(SeatTokenStore).to(BrowserSeatTokenStore);
  bind(Timers).to(BrowserTimers);
  bind(Visibility).to(BrowserVisibility);
  bind(Nickname).toResolvedValue(loaded(Nickname), [KeyValueStore, Notices]);
  bind(OnlineSession).toResolvedValue(plain(OnlineSession), [
    Transport,
    SeatTokenStore,
    Timers,
    Visibility,
    Nickname,
    CurrentSession,
    Router,
    HumanControls,
  ]);
  bind(Listener).toResolvedValue(
    (online: OnlineSession, replays: Replays) => online.recorded.connect((recording) => replays.save(recording)),
    [OnlineSession, Replays],
  );
  bind(Listener).to(TabTitle);
  bind(Listener).to(RematchNotice);
  for (const screen of [OnlineScreen, RoomScreen, OnlineMatchScreen]) bind(Screen).to(screen);
});
