import { LabSession } from '../../src/application/lab/LabSession.ts';
import { CpuRival } from '../../src/application/lab/rivals.ts';
import { EventLog } from '../../src/presentation/lab/EventLog.ts';
import { InputTrace } from '../../src/presentation/lab/InputTrace.ts';
import { PaddleKeys } from '../../src/presentation/lab/PaddleKeys.ts';
import { anApp } from './anApp.ts';

/** The application with the lab open. */
export function aLab(app = anApp()) {
  const { current, events, humans, settings, router, keyboard, input } = app;
  const lab = new LabSession(current, router, humans, settings, { next: () => 3 }, new CpuRival());
  const keys = new PaddleKeys(lab, humans, keyboard);
  const parts = { lab, log: new EventLog(lab, events, keys, input), trace: new InputTrace(lab, keys) };
  router.goTo('lab');
  return { ...app, ...parts, tick: () => current.match.game.tick };
}
