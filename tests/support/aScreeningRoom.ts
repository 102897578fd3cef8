import { ReplayLibrary } from '../../src/application/replay/ReplayLibrary.ts';
import { Replays } from '../../src/application/replay/Replays.ts';
import { ReplayViewer } from '../../src/application/replay/ReplayViewer.ts';
import { aShelf } from './aShelf.ts';
import { aTable } from './aTable.ts';

let now = 0;

/** A table with replays loaded. */
export function aScreeningRoom(shelf = aShelf(), table = aTable({ shelf })) {
  const library = new ReplayLibrary(shelf, table.notices, { now: () => ++now });
  const viewer = new ReplayViewer(table.host, table.screens, table.frames);
  const replays = new Replays(library, viewer, table.notices, table.host, table.inbox);
  return { ...table, shelf, library, viewer, replays };
}
