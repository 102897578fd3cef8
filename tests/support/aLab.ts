import { EventLog } from '../../src/application/lab/EventLog.ts';
import { Journey } from '../../src/application/lab/Journey.ts';
import { PaddleKeys } from '../../src/application/lab/PaddleKeys.ts';
import { CpuRival } from '../../src/application/lab/rivals.ts';
import { Workbench } from '../../src/application/lab/Workbench.ts';
import { aTable } from './aTable.ts';

/** A table with the lab open on it. */
export function aLab() {
  const table = aTable();
  const { host, humans, screens, keyboard } = table;
  const bench = new Workbench(host, humans, { next: () => 3 }, new CpuRival(), screens);
  const keys = new PaddleKeys(bench, humans);
  const lab = {
    bench,
    log: new EventLog(bench, host, keyboard, keys),
    journey: new Journey(bench, host, keyboard, keys),
  };
  table.commands.playToggled.connect(() => bench.toggle());
  screens.changeTo('lab');
  return { ...table, ...lab, tick: () => host.match.game.tick };
}
