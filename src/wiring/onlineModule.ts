import { ContainerModule } from 'inversify';
import { HumanControls } from '../application/input/HumanControls.ts';
import { Nickname, NicknameRepository } from '../application/lobby/client/Nickname.ts';
import { OnlineSession } from '../application/lobby/client/OnlineSession.ts';
import { SeatTokenStore } from '../application/lobby/client/SeatTokenStore.ts';
import { Timers } from '../application/lobby/client/Timers.ts';
import { Transport } from '../application/lobby/client/Transport.ts';
import { Visibility } from '../application/lobby/client/Visibility.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { AutoSaveReplays } from '../application/replay/AutoSaveReplays.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { BrowserTimers } from '../infrastructure/browser/BrowserTimers.ts';
import { BrowserVisibility } from '../infrastructure/browser/BrowserVisibility.ts';
import { ColyseusTransport } from '../infrastructure/colyseus/ColyseusTransport.ts';
import { BrowserSeatTokenStore } from '../infrastructure/storage/BrowserSeatTokenStore.ts';
import { nicknameFormat } from '../infrastructure/storage/formats/preferenceFormats.ts';
import { KeyValueStore } from '../infrastructure/storage/KeyValueStore.ts';
import { StoredRoomAddress } from '../infrastructure/storage/StoredRoomAddress.ts';
import { OnlineMatchScreen } from '../presentation/lobby/OnlineMatchScreen.tsx';
import { OnlineScreen } from '../presentation/lobby/OnlineScreen.tsx';
import { RematchNotice } from '../presentation/lobby/RematchNotice.ts';
import { RoomScreen } from '../presentation/lobby/RoomScreen.tsx';
import { TabTitle } from '../presentation/lobby/TabTitle.ts';
import { Screen } from '../presentation/page/Screen.ts';
import { jsonRepository, loaded, plain } from './factories.ts';
import { Listener } from './Listener.ts';

export const onlineModule = new ContainerModule(({ bind }) => {
  const server = new URL((import.meta.env.VITE_SERVER || '.').replace(/\/?$/, '/'), location.href);
  bind(Transport).toConstantValue(new ColyseusTransport(server, GAME_VERSION, new StoredRoomAddress()));
  bind(SeatTokenStore).to(BrowserSeatTokenStore);
  bind(Timers).to(BrowserTimers);
  bind(Visibility).to(BrowserVisibility);
  bind(NicknameRepository).toResolvedValue(jsonRepository(nicknameFormat), [KeyValueStore, Notices]);
  bind(Nickname).toResolvedValue(loaded(Nickname), [NicknameRepository, Notices]);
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
    (online: OnlineSession, replays: AutoSaveReplays) =>
      online.recorded.connect((recording) => replays.save(recording)),
    [OnlineSession, AutoSaveReplays],
  );
  bind(Listener).to(TabTitle);
  bind(Listener).to(RematchNotice);
  for (const screen of [OnlineScreen, RoomScreen, OnlineMatchScreen]) bind(Screen).to(screen);
});
