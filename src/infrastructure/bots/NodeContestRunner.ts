import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { ContestProgress, ContestRunner } from '../../application/cli/CliPorts.ts';
import { botPathsOf, playContest, type Contest, type ContestResult } from '../../application/headless/Contest.ts';
import { writeReplay } from '../codecs/replayFile.ts';
import { CONTEST_FD, MESSAGE_FD, type BotProcessMessage } from './botProcessProtocol.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export class NodeContestRunner implements ContestRunner {
  constructor(private readonly botProcessFile: string) {}

  /** CPUs alone play in this process, which saves the time to start another. */
  async run(contest: Contest, onMatch: ContestProgress): Promise<ContestResult> {
    if (botPathsOf(contest).length > 0) return this.#runInBotProcess(contest, onMatch);
    return playContest(contest, new Map(), ({ recording }) => onMatch(recording && writeReplay(recording)));
  }

  /**
   * The child's standard output is this process's standard error. Node cannot redirect its own file descriptors,
   * so only a child process catches every way that a bot can write.
   */
  async #runInBotProcess(contest: Contest, onMatch: ContestProgress): Promise<ContestResult> {
    const child = spawn(process.execPath, [...process.execArgv, this.botProcessFile], {
      stdio: [0, 2, 2, 'pipe', 'pipe'],
    });
    const exited = once(child, 'exit') as Promise<[status: number | null, signal: string | null]>;
    // Otherwise a child that is stuck in a bot's loop would outlive this process.
    const stopBoth = (signal: NodeJS.Signals): void => {
      child.kill('SIGKILL');
      process.kill(process.pid, signal);
    };
    for (const signal of STOP_SIGNALS) process.once(signal, stopBoth);

    try {
      // A child that dies before it has read the contest is reported by its exit status.
      (child.stdio[CONTEST_FD] as Writable).on('error', () => undefined).end(JSON.stringify(contest));
      const messages = child.stdio[MESSAGE_FD] as Readable;
      const [outcome, [status, signal]] = await Promise.all([readOutcome(messages, onMatch), exited]);
      if (outcome?.type === 'error') throw new Error(outcome.message);
      if (outcome?.type === 'result' && status === 0) return outcome.result;
      throw new Error(`${botPathsOf(contest).join(' or ')} ended its process with ${signal ?? `status ${status}`}`);
    } finally {
      child.kill('SIGKILL');
      for (const signal of STOP_SIGNALS) process.off(signal, stopBoth);
    }
  }
}

/** Returns the first error, or else the result. It reads to the end, because a bot can still fail after the result. */
async function readOutcome(input: Readable, onMatch: ContestProgress): Promise<BotProcessMessage | undefined> {
  let outcome: BotProcessMessage | undefined;
  for await (const line of createInterface({ input })) {
    const message = JSON.parse(line) as BotProcessMessage;
    if (message.type === 'match')
      onMatch(message.replayBase64 ? Buffer.from(message.replayBase64, 'base64') : undefined);
    else if (outcome?.type !== 'error') outcome = message;
  }
  return outcome;
}
