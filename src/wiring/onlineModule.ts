import { ContainerModule } from 'inversify';
import { HumanControls } from '../application/input/HumanControls.ts';
import { Lobby } from '../application/lobby/Lobby.ts';
import { OnlineSession } from '../application/lobby/OnlineSession.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { ReplayLibrary } from '../application/replay/ReplayLibrary.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { StoredValue } from '../application/storage/StoredValue.ts';
import { OnlineGameFactory } from '../domain/lobby/index.ts';
import { BrowserTimers } from '../infrastructure/browser/BrowserTimers.ts';
import { BrowserVisibility } from '../infrastructure/browser/BrowserVisibility.ts';
import { ColyseusConnector } from '../infrastructure/colyseus/ColyseusConnector.ts';
import { socketTransport } from '../infrastructure/netcode/client/socketTransport.ts';
import { BrowserSeatTokenStore } from '../infrastructure/storage/BrowserSeatTokenStore.ts';
import { nicknameFormat } from '../infrastructure/storage/formats/nicknameFormat.ts';
import { JsonRepository } from '../infrastructure/storage/JsonRepository.ts';
import { KeyValueStore } from '../infrastructure/storage/KeyValueStore.ts';
import { RoomAddressStore } from '../infrastructure/storage/RoomAddressStore.ts';
import { OnlineMatchScreen } from '../presentation/lobby/OnlineMatchScreen.tsx';
import { OnlineScreen } from '../presentation/lobby/OnlineScreen.tsx';
import { RivalAlerts } from '../presentation/lobby/RivalAlerts.ts';
import { RoomScreen } from '../presentation/lobby/RoomScreen.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { EagerService } from './EagerService.ts';
import { bindPlain } from './factories.ts';

export const onlineModule = new ContainerModule(({ bind }) => {
  const server = new URL((import.meta.env.VITE_SERVER || '.').replace(/\/?$/, '/'), location.href);
  const connector = new ColyseusConnector(server, GAME_VERSION, new RoomAddressStore());
  const [timers, games] = [new BrowserTimers(), new OnlineGameFactory()];
  const transport = socketTransport(connector, timers, games);
  const ports = { transport, timers, seatTokens: new BrowserSeatTokenStore(), visibility: new BrowserVisibility() };

  bind(OnlineGameFactory).toConstantValue(games);
  bind(Lobby).toResolvedValue(
    async (store: KeyValueStore, notices: Notices, router: Router) => {
      const nickname = new StoredValue(new JsonRepository(nicknameFormat, store, notices), '', notices);
      await nickname.load();
      return new Lobby(ports, nickname, router);
    },
    [KeyValueStore, Notices, Router],
  );
  bindPlain(bind, OnlineSession, [CurrentSession, Lobby, Router, HumanControls, OnlineGameFactory]);
  bind(EagerService).toResolvedValue(
    (lobby: Lobby, replays: ReplayLibrary) => lobby.recorded.connect((recording) => replays.autoSave(recording)),
    [Lobby, ReplayLibrary],
  );
  bind(EagerService).to(RivalAlerts);
  for (const screen of [OnlineScreen, RoomScreen, OnlineMatchScreen]) bind(Screen).to(screen);
});
