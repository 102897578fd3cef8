import { readFileSync, writeFileSync } from 'node:fs';
import { describe, type Bot } from '../../application/headless/Bot.ts';
import { botPathsOf, playContest } from '../../application/headless/Contest.ts';
import { BotTracker } from './BotTracker.ts';
import { loadBot } from './loadBot.ts';
import { JOB_FD, REPORT_FD, type Job, type Report } from './protocol.ts';
import { untilIdle } from './untilIdle.ts';

/** Matches are played without a pause, so a bot's timers and promises get this long afterwards to run, or to fail. */
const SETTLE_TIMEOUT_MS = 500;

/** The whole life of the bots' process. */
export async function runJob(): Promise<never> {
  const { contest, loadTimeoutSeconds } = JSON.parse(readFileSync(JOB_FD, 'utf8')) as Job;
  const paths = botPathsOf(contest);
  const tracker = new BotTracker();
  const blame = (fault: string): Report => ({
    type: 'error',
    message: `${tracker.current ?? paths.join(' or ')} ${fault}`,
  });
  const onExit = (status: number): void => send(blame(`called process.exit(${status})`));
  const finish = (report: Report): never => {
    process.off('exit', onExit);
    send(report);
    process.exit(0);
  };

  writeSynchronously();
  process.on('exit', onExit);
  for (const [event, fault] of [
    ['uncaughtException', 'threw outside its turn'],
    ['unhandledRejection', 'left a promise rejected'],
  ] as const) {
    // A bot with a listener of its own has chosen to go on.
    process.on(event, (cause) => process.listenerCount(event) > 1 || finish(blame(`${fault}: ${describe(cause)}`)));
  }

  try {
    const bots = new Map<string, Bot>();
    for (const path of paths) {
      const bot = await tracker.callAs(path, (seconds) => loadBot(path, seconds), loadTimeoutSeconds);
      bots.set(path, tracker.track(path, bot));
    }
    const result = playContest(contest, bots, (replay) =>
      send({ type: 'match', replayBase64: replay && Buffer.from(replay).toString('base64') }),
    );
    await untilIdle(new Promise(() => undefined), SETTLE_TIMEOUT_MS);
    return finish({ type: 'result', result });
  } catch (error) {
    return finish({ type: 'error', message: (error as Error).message });
  }
}

function send(report: Report): void {
  try {
    writeFileSync(REPORT_FD, `${JSON.stringify(report)}\n`);
  } catch {
    // The parent has been killed, so nobody wants the rest.
    process.kill(process.pid, 'SIGKILL');
  }
}

/** Node queues in memory what a full pipe will not take, and loses it at exit. Only its private handle can stop that. */
function writeSynchronously(): void {
  for (const stream of [process.stdout, process.stderr]) {
    (stream as { _handle?: { setBlocking?(isBlocking: boolean): void } })._handle?.setBlocking?.(true);
    // It is no fault of a bot's if nobody reads its log.
    stream.on('error', () => undefined);
  }
}
