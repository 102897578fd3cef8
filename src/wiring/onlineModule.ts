import { ContainerModule } from 'inversify';
import { HumanControls } from '../application/input/HumanControls.ts';
import { ClientNetcodeFactory } from '../application/lobby/ClientNetcode.ts';
import { Lobby } from '../application/lobby/Lobby.ts';
import { Nickname, NicknameRepository } from '../application/lobby/Nickname.ts';
import { OnlineSession } from '../application/lobby/OnlineSession.ts';
import { RoomClientPorts } from '../application/lobby/RoomClient.ts';
import { SeatTokenStore } from '../application/lobby/SeatTokenStore.ts';
import { Timers } from '../application/lobby/Timers.ts';
import { Transport } from '../application/lobby/Transport.ts';
import { Visibility } from '../application/lobby/Visibility.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { AutoSaveReplays } from '../application/replay/AutoSaveReplays.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { OnlineGameFactory } from '../domain/lobby/index.ts';
import { BrowserTimers } from '../infrastructure/browser/BrowserTimers.ts';
import { BrowserVisibility } from '../infrastructure/browser/BrowserVisibility.ts';
import { ColyseusConnector } from '../infrastructure/colyseus/ColyseusConnector.ts';
import { RollbackNetcodeFactory } from '../infrastructure/netcode/client/RollbackNetcode.ts';
import { SocketTransport } from '../infrastructure/netcode/client/SocketTransport.ts';
import { BrowserRoomAddressStore } from '../infrastructure/storage/BrowserRoomAddressStore.ts';
import { BrowserSeatTokenStore } from '../infrastructure/storage/BrowserSeatTokenStore.ts';
import { nicknameFormat } from '../infrastructure/storage/formats/preferenceFormats.ts';
import { KeyValueStore } from '../infrastructure/storage/KeyValueStore.ts';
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
  const connector = new ColyseusConnector(server, GAME_VERSION, new BrowserRoomAddressStore());
  bind(Transport).toResolvedValue((timers: Timers) => new SocketTransport(connector, timers), [Timers]);
  bind(OnlineGameFactory).toConstantValue(new OnlineGameFactory());
  bind(ClientNetcodeFactory).toResolvedValue(
    (games: OnlineGameFactory) => new RollbackNetcodeFactory(games),
    [OnlineGameFactory],
  );
  bind(SeatTokenStore).to(BrowserSeatTokenStore);
  bind(Timers).to(BrowserTimers);
  bind(Visibility).to(BrowserVisibility);
  bind(NicknameRepository).toResolvedValue(jsonRepository(nicknameFormat), [KeyValueStore, Notices]);
  bind(Nickname).toResolvedValue(loaded(Nickname), [NicknameRepository, Notices]);
  bind(RoomClientPorts).toResolvedValue(plain(RoomClientPorts), [
    Transport,
    ClientNetcodeFactory,
    SeatTokenStore,
    Timers,
    Visibility,
  ]);
  bind(Lobby).toResolvedValue(plain(Lobby), [RoomClientPorts, Nickname, Router]);
  bind(OnlineSession).toResolvedValue(plain(OnlineSession), [
    CurrentSession,
    Lobby,
    Router,
    HumanControls,
    OnlineGameFactory,
  ]);
  bind(Listener).toResolvedValue(
    (lobby: Lobby, replays: AutoSaveReplays) => lobby.recorded.connect((recording) => replays.save(recording)),
    [Lobby, AutoSaveReplays],
  );
  bind(Listener).to(TabTitle);
  bind(Listener).to(RematchNotice);
  for (const screen of [OnlineScreen, RoomScreen, OnlineMatchScreen]) bind(Screen).to(screen);
});
