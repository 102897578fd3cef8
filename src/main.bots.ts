// The process in which the command line plays bots. ChildProcessBotRunner starts it.
import { runJob } from './infrastructure/bots/runJob.ts';

await runJob();
