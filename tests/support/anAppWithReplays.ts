import { ReplayLibrary } from '../../src/application/replay/ReplayLibrary.ts';
import { Replays } from '../../src/application/replay/Replays.ts';
import { ReplaySession } from '../../src/application/replay/ReplaySession.ts';
import { anApp } from './anApp.ts';
import { aStore } from './aStore.ts';

let now = 0;

/** The application with replays loaded. */
export function anAppWithReplays(store = aStore(), app = anApp({ store })) {
  const library = new ReplayLibrary(store, app.notices, { now: () => ++now });
  const viewer = new ReplaySession(app.current, app.router, app.local);
  const replays = new Replays(library, viewer, app.notices, app.current, app.local, app.router, app.inbox);
  return { ...app, store, library, viewer, replays };
}
