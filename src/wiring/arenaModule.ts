import { ContainerModule } from 'inversify';
import { ArenaLibrary } from '../application/arena/ArenaLibrary.ts';
import { DeleteArena } from '../application/arena/DeleteArena.ts';
import { ImportMap } from '../application/arena/ImportMap.ts';
import { MapReader } from '../application/arena/MapReader.ts';
import { ImportFiles } from '../application/files/ImportFiles.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { LastSetup } from '../application/settings/LastSetup.ts';
import { ArenaCatalog } from '../application/setup/ArenaCatalog.ts';
import { TransactionalStore } from '../application/storage/KeyValueStore.ts';
import { TiledReader } from '../infrastructure/tiled/TiledReader.ts';
import { ArenasScreen } from '../presentation/arena/ArenasScreen.tsx';
import { MapScreen } from '../presentation/arena/MapScreen.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { Listener } from './Listener.ts';
import { loaded, plain } from './plain.ts';

export const arenaModule = new ContainerModule(({ bind }) => {
  bind(MapReader).to(TiledReader);
  bind(ArenaLibrary).toResolvedValue(loaded(ArenaLibrary), [ArenaCatalog, TransactionalStore, Notices]);
  bind(Listener).toService(ArenaLibrary);
  bind(DeleteArena).toResolvedValue(plain(DeleteArena), [ArenaLibrary, LastSetup, Notices]);
  bind(ImportMap).toResolvedValue(plain(ImportMap), [
    MapReader,
    ArenaLibrary,
    DeleteArena,
    LastSetup,
    CurrentSession,
    Router,
    Notices,
    ImportFiles,
  ]);
  for (const screen of [ArenasScreen, MapScreen]) bind(Screen).to(screen);
});
