import { ReplayLibrary } from '../../src/application/replay/ReplayLibrary.ts';
import { Replays } from '../../src/application/replay/Replays.ts';
import { ReplaySession } from '../../src/application/replay/ReplaySession.ts';
import { anApp } from './anApp.ts';
import { aStore } from './aStore.ts';

let now = 0;

/** A table with replays loaded. */
export function anAppWithReplays(store = aStore(), table = anApp({ store })) {
  const library = new ReplayLibrary(store, table.notices, { now: () => ++now });
  const viewer = new ReplaySession(table.host, table.router, table.frames);
  const replays = new Replays(library, viewer, table.notices, table.host, table.inbox);
  return { ...table, store, library, viewer, replays };
}
