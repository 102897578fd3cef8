import { ContainerModule } from 'inversify';
import { Arenas } from '../application/arenas/Arenas.ts';
import { Humans } from '../application/controls/Humans.ts';
import { MatchHost } from '../application/match/MatchHost.ts';
import { Shelf } from '../application/memory/Shelf.ts';
import { Nickname } from '../application/online/client/Nickname.ts';
import { Online } from '../application/online/client/Online.ts';
import { Tickets } from '../application/online/client/Tickets.ts';
import { Timers } from '../application/online/client/Timers.ts';
import { Transport } from '../application/online/client/Transport.ts';
import { Visibility } from '../application/online/client/Visibility.ts';
import { Notices } from '../application/screens/Notices.ts';
import { ScreenFlow } from '../application/screens/ScreenFlow.ts';
import { BrowserTimers } from '../infrastructure/browser/BrowserTimers.ts';
import { BrowserVisibility } from '../infrastructure/browser/BrowserVisibility.ts';
import { RoomLinks } from '../infrastructure/browser/RoomLinks.ts';
import { ColyseusTransport } from '../infrastructure/colyseus/ColyseusTransport.ts';
import { StoredRoomAddress } from '../infrastructure/storage/StoredRoomAddress.ts';
import { StoredTickets } from '../infrastructure/storage/StoredTickets.ts';
import { OnlineMatchScreen } from '../presentation/online/OnlineMatchScreen.tsx';
import { OnlineScreen } from '../presentation/online/OnlineScreen.tsx';
import { RematchNotice } from '../presentation/online/RematchNotice.ts';
import { RoomScreen } from '../presentation/online/RoomScreen.tsx';
import { TabTitle } from '../presentation/online/TabTitle.ts';
import { Screen } from '../presentation/page/Screen.ts';
import { Listener } from './Listener.ts';
import { loaded, plain } from './plain.ts';

export const onlineModule = new ContainerModule(({ bind }) => {
  const server = new URL((import.meta.env.VITE_SERVER || '.').replace(/\/?$/, '/'), location.href);
  bind(Transport).toConstantValue(new ColyseusTransport(server, GAME_VERSION, new StoredRoomAddress()));
  bind(Tickets).to(StoredTickets);
  bind(Timers).to(BrowserTimers);
  bind(Visibility).to(BrowserVisibility);
  bind(Nickname).toResolvedValue(loaded(Nickname), [Shelf, Notices]);
  bind(Online).toResolvedValue(plain(Online), [
    Transport,
    Tickets,
    Timers,
    Visibility,
    Nickname,
    MatchHost,
    ScreenFlow,
    Humans,
    Arenas,
  ]);
  bind(Listener).to(RoomLinks);
  bind(Listener).to(TabTitle);
  bind(Listener).to(RematchNotice);
  for (const screen of [OnlineScreen, RoomScreen, OnlineMatchScreen]) bind(Screen).to(screen);
});
