import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import {
  botPathsOf,
  type BotRunner,
  type Contest,
  type ContestKind,
  type ContestResults,
  type MatchListener,
} from '../../application/headless/Contest.ts';
import { JOB_FD, REPORT_FD, type Job, type Report } from './protocol.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Plays in a child process whose standard output is this one's standard error. Node cannot redirect a file descriptor
 * of its own, so this is the only way to catch what a bot writes by every route.
 */
export class ChildProcessBotRunner implements BotRunner {
  constructor(private readonly entryFile: string) {}

  async play<Kind extends ContestKind>(
    contest: Contest<Kind>,
    loadTimeoutSeconds: number,
    onMatch: MatchListener,
  ): Promise<ContestResults[Kind]> {
    const child = spawn(process.execPath, [...process.execArgv, this.entryFile], { stdio: [0, 2, 2, 'pipe', 'pipe'] });
    const exited = once(child, 'exit') as Promise<[status: number | null, signal: string | null]>;
    // A child that is busy in a bot's loop would outlive this process.
    const stopBoth = (signal: NodeJS.Signals): void => {
      child.kill('SIGKILL');
      process.kill(process.pid, signal);
    };
    for (const signal of STOP_SIGNALS) process.once(signal, stopBoth);

    try {
      const job: Job = { contest, loadTimeoutSeconds };
      // A child that dies before it has read its job is reported by its exit status.
      (child.stdio[JOB_FD] as Writable).on('error', () => undefined).end(JSON.stringify(job));
      const [outcome, [status, signal]] = await Promise.all([
        outcomeOf(child.stdio[REPORT_FD] as Readable, onMatch),
        exited,
      ]);

      if (outcome?.type === 'error') throw new Error(outcome.message);
      if (outcome?.type === 'result' && status === 0) return outcome.result as ContestResults[Kind];
      throw new Error(`${botPathsOf(contest).join(' or ')} ended its process with ${signal ?? `status ${status}`}`);
    } finally {
      child.kill('SIGKILL');
      for (const signal of STOP_SIGNALS) process.off(signal, stopBoth);
    }
  }
}

/** Reads to the end, since a bot can still fail after the result. Gives the first error, or else the result. */
async function outcomeOf(reports: Readable, onMatch: MatchListener): Promise<Report | undefined> {
  let outcome: Report | undefined;
  for await (const line of createInterface({ input: reports })) {
    const report = JSON.parse(line) as Report;
    if (report.type === 'match') onMatch(report.replayBase64 ? Buffer.from(report.replayBase64, 'base64') : undefined);
    else if (outcome?.type !== 'error') outcome = report;
  }
  return outcome;
}
