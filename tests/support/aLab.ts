import { LabSession } from '../../src/application/lab/LabSession.ts';
import { CpuRival } from '../../src/application/lab/rivals.ts';
import { EventLog } from '../../src/presentation/lab/EventLog.ts';
import { InputTrace } from '../../src/presentation/lab/InputTrace.ts';
import { PaddleKeys } from '../../src/presentation/lab/PaddleKeys.ts';
import { anApp } from './anApp.ts';

/** A table with the lab open on it. */
export function aLab() {
  const table = anApp();
  const { host, humans, router, keyboard } = table;
  const lab = new LabSession(host, humans, { next: () => 3 }, new CpuRival(), router);
  const keys = new PaddleKeys(lab, humans);
  const parts = {
    lab,
    log: new EventLog(lab, host, keyboard, keys),
    trace: new InputTrace(lab, host, keyboard, keys),
  };
  table.commands.playToggled.connect(() => lab.toggle());
  router.changeTo('lab');
  return { ...table, ...parts, tick: () => host.match.game.tick };
}
