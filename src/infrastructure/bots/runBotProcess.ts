import { readFileSync, writeFileSync } from 'node:fs';
import { botPathsOf, playContest, type Contest } from '../../application/headless/Contest.ts';
import { describeValue, type Bot } from '../../domain/opponent/index.ts';
import { writeReplay } from '../codecs/replayFile.ts';
import { CONTEST_FD, MESSAGE_FD, type BotProcessMessage } from './botProcessProtocol.ts';
import { BotTracker } from './BotTracker.ts';
import { loadBot } from './loadBot.ts';
import { waitWithTimeout } from './waitWithTimeout.ts';

/** A bot's timers and promises cannot run during the matches, so they get this long afterwards to run or to fail. */
const SETTLE_TIMEOUT_MS = 500;
const STRAY_ERRORS = { uncaughtException: 'threw outside its turn', unhandledRejection: 'left a promise rejected' };

/** The child process of NodeContestRunner: reads a contest, loads its bots, plays it, reports and exits. */
export async function runBotProcess(): Promise<never> {
  const contest = JSON.parse(readFileSync(CONTEST_FD, 'utf8')) as Contest;
  const paths = botPathsOf(contest);
  const tracker = new BotTracker();
  const botFailure = (fault: string): BotProcessMessage => ({
    type: 'error',
    message: `${tracker.currentBot ?? paths.join(' or ')} ${fault}`,
  });
  const onExit = (status: number): void => send(botFailure(`called process.exit(${status})`));
  const finish = (message: BotProcessMessage): never => {
    process.off('exit', onExit);
    send(message);
    process.exit(0);
  };

  makeOutputSynchronous();
  process.on('exit', onExit);
  for (const [event, fault] of Object.entries(STRAY_ERRORS)) {
    process.on(event, (cause) => {
      // If a bot has its own listener, it handles the event.
      if (process.listenerCount(event) <= 1) finish(botFailure(`${fault}: ${describeValue(cause)}`));
    });
  }

  try {
    const bots = new Map<string, Bot>();
    for (const path of paths) {
      const bot = await tracker.callAs(path, (seconds) => loadBot(path, seconds), contest.loadTimeout);
      bots.set(path, tracker.track(path, bot));
    }
    const result = playContest(contest, bots, ({ recording }) =>
      send({ type: 'match', replayBase64: recording && Buffer.from(writeReplay(recording)).toString('base64') }),
    );
    await waitWithTimeout(new Promise(() => undefined), SETTLE_TIMEOUT_MS);
    return finish({ type: 'result', result });
  } catch (error) {
    return finish({ type: 'error', message: (error as Error).message });
  }
}

function send(message: BotProcessMessage): void {
  try {
    writeFileSync(MESSAGE_FD, `${JSON.stringify(message)}\n`);
  } catch {
    // The parent process has been killed.
    process.kill(process.pid, 'SIGKILL');
  }
}

/** Node buffers output while a pipe is full, and loses it at exit. Only the private `_handle` can turn that off. */
function makeOutputSynchronous(): void {
  for (const stream of [process.stdout, process.stderr]) {
    (stream as { _handle?: { setBlocking?(isBlocking: boolean): void } })._handle?.setBlocking?.(true);
    // A closed pipe is not the bot's fault.
    stream.on('error', () => undefined);
  }
}
