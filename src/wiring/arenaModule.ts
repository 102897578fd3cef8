import { ContainerModule } from 'inversify';
import { ArenaLibrary } from '../application/arena/ArenaLibrary.ts';
import { ImportMap } from '../application/arena/ImportMap.ts';
import { MapReader } from '../application/arena/MapReader.ts';
import { ImportFiles } from '../application/files/ImportFiles.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { LastSetup } from '../application/settings/LastSetup.ts';
import { ArenaCatalog } from '../application/setup/ArenaCatalog.ts';
import { OwnArenaRepository } from '../domain/arena/index.ts';
import { ownArenaFormat } from '../infrastructure/storage/formats/ownArenaFormat.ts';
import { jsonCollection } from '../infrastructure/storage/JsonCollectionRepository.ts';
import { TransactionalStore } from '../infrastructure/storage/KeyValueStore.ts';
import { TiledReader } from '../infrastructure/tiled/TiledReader.ts';
import { ArenasScreen } from '../presentation/arena/ArenasScreen.tsx';
import { MapPreviewScreen } from '../presentation/arena/MapPreviewScreen.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { EagerService } from './EagerService.ts';
import { bindPlain } from './factories.ts';

export const arenaModule = new ContainerModule(({ bind }) => {
  bind(MapReader).to(TiledReader);
  bind(OwnArenaRepository).toResolvedValue(jsonCollection(ownArenaFormat), [TransactionalStore, Notices]);
  bindPlain(bind, ArenaLibrary, [OwnArenaRepository, ArenaCatalog, LastSetup, Notices]);
  // The feature is ready only when the catalog is filled.
  bind(EagerService).toResolvedValue((library: ArenaLibrary) => library.load().then(() => library), [ArenaLibrary]);
  bindPlain(bind, ImportMap, [MapReader, ArenaLibrary, LastSetup, CurrentSession, Router, Notices, ImportFiles]);
  for (const screen of [ArenasScreen, MapPreviewScreen]) bind(Screen).to(screen);
});
