import { OpenReplay } from '../../src/application/replay/OpenReplay.ts';
import { ReplayLibrary } from '../../src/application/replay/ReplayLibrary.ts';
import { ReplaySession } from '../../src/application/replay/ReplaySession.ts';
import { PongFileCodec } from '../../src/infrastructure/codecs/PongFileCodec.ts';
import { savedReplayFormat } from '../../src/infrastructure/storage/formats/savedReplayFormat.ts';
import { JsonCollectionRepository } from '../../src/infrastructure/storage/JsonCollectionRepository.ts';
import { anApp } from './anApp.ts';
import { aStore } from './aStore.ts';

let now = 0;

/** The application with replays loaded. */
export function anAppWithReplays(store = aStore(), app = anApp({ store })) {
  const { current, router, local, notices, importFiles } = app;
  const codec = new PongFileCodec();
  const repository = new JsonCollectionRepository(savedReplayFormat, store, notices);
  const library = new ReplayLibrary(repository, codec, notices, { now: () => ++now }, app.saveQueue);
  const viewer = new ReplaySession(current, router, local);
  const openReplay = new OpenReplay(codec, library, viewer, current, notices, router, importFiles);
  return { ...app, store, library, viewer, openReplay };
}
