// Entry point of the child process in which the command line runs bots. NodeContestRunner starts it.

import { runBotProcess } from './infrastructure/bots/runBotProcess.ts';

await runBotProcess();
