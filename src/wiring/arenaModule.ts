import { ContainerModule } from 'inversify';
import { ArenaLibrary } from '../application/arenas/ArenaLibrary.ts';
import { Arenas } from '../application/arenas/Arenas.ts';
import { DeleteArena } from '../application/arenas/DeleteArena.ts';
import { MapImport } from '../application/arenas/MapImport.ts';
import { MapReader } from '../application/arenas/MapReader.ts';
import { Inbox } from '../application/files/Inbox.ts';
import { MatchHost } from '../application/match/MatchHost.ts';
import { LastSetup } from '../application/memory/LastSetup.ts';
import { SharedShelf } from '../application/memory/Shelf.ts';
import { Notices } from '../application/screens/Notices.ts';
import { ScreenFlow } from '../application/screens/ScreenFlow.ts';
import { TiledReader } from '../infrastructure/tiled/TiledReader.ts';
import { ArenasScreen } from '../presentation/arenas/ArenasScreen.tsx';
import { MapScreen } from '../presentation/arenas/MapScreen.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { Listener } from './Listener.ts';
import { loaded, plain } from './plain.ts';

export const arenaModule = new ContainerModule(({ bind }) => {
  bind(MapReader).to(TiledReader);
  bind(ArenaLibrary).toResolvedValue(loaded(ArenaLibrary), [Arenas, SharedShelf, Notices]);
  bind(Listener).toService(ArenaLibrary);
  bind(DeleteArena).toResolvedValue(plain(DeleteArena), [ArenaLibrary, LastSetup, Notices]);
  bind(MapImport).toResolvedValue(plain(MapImport), [
    MapReader,
    ArenaLibrary,
    DeleteArena,
    LastSetup,
    MatchHost,
    ScreenFlow,
    Notices,
    Inbox,
  ]);
  for (const screen of [ArenasScreen, MapScreen]) bind(Screen).to(screen);
});
