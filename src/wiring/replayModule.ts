import { ContainerModule } from 'inversify';
import { ImportFiles } from '../application/files/ImportFiles.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { Clock } from '../application/replay/Clock.ts';
import { OpenReplay } from '../application/replay/OpenReplay.ts';
import { ReplayCodec } from '../application/replay/ReplayCodec.ts';
import { ReplayLibrary } from '../application/replay/ReplayLibrary.ts';
import { ReplaySaveQueue } from '../application/replay/ReplaySaveQueue.ts';
import { ReplaySession } from '../application/replay/ReplaySession.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { LocalSession } from '../application/session/LocalSession.ts';
import { SavedReplayRepository } from '../domain/replay/index.ts';
import { PongFileCodec } from '../infrastructure/codecs/PongFileCodec.ts';
import { savedReplayFormat } from '../infrastructure/storage/formats/savedReplayFormat.ts';
import { jsonCollection } from '../infrastructure/storage/JsonCollectionRepository.ts';
import { TransactionalStore } from '../infrastructure/storage/KeyValueStore.ts';
import { Screen } from '../presentation/page/Screen.ts';
import { ReplayListScreen } from '../presentation/replay/ReplayListScreen.tsx';
import { ReplayScreen } from '../presentation/replay/ReplayScreen.tsx';
import { ShareScreen } from '../presentation/replay/ShareScreen.tsx';
import { EagerService } from './EagerService.ts';
import { bindPlain } from './factories.ts';

export const replayModule = new ContainerModule(({ bind }) => {
  bind(Clock).toConstantValue(Date);
  bind(ReplayCodec).to(PongFileCodec);
  bind(SavedReplayRepository).toResolvedValue(jsonCollection(savedReplayFormat), [TransactionalStore, Notices]);
  bindPlain(bind, ReplayLibrary, [SavedReplayRepository, ReplayCodec, Notices, Clock, ReplaySaveQueue]);
  bindPlain(bind, ReplaySession, [CurrentSession, Router, LocalSession]);
  bindPlain(bind, OpenReplay, [
    ReplayCodec,
    ReplayLibrary,
    ReplaySession,
    CurrentSession,
    Notices,
    Router,
    ImportFiles,
  ]);
  bind(EagerService).toService(OpenReplay);
  for (const screen of [ReplayListScreen, ReplayScreen, ShareScreen]) bind(Screen).to(screen);
});
