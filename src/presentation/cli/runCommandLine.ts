import { Console } from 'node:console';
import { Command, CommanderError } from 'commander';
import type { Computer } from '../../application/headless/Computer.ts';
import type { BotRunner } from '../../application/headless/Contest.ts';
import { addArena } from './arena.ts';
import { addLadder } from './ladder.ts';
import { asText, printResult } from './output.ts';
import { addReplay } from './replay.ts';
import { addServe } from './serve.ts';
import { addSimulate } from './simulate.ts';

export async function runCommandLine(computer: Computer, bots: BotRunner, version: string): Promise<never> {
  // Standard output holds only the result, whatever a library logs.
  globalThis.console = new Console(process.stderr);
  // A failure to write there could be reported nowhere.
  process.stderr.on('error', () => undefined);

  let help = '';
  const program = new Command('ddd-pong')
    .description('Pong, in a browser or with no screen at all.')
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => (help += text),
      outputError: (message, write) => write(`${asText(message).trim()}\n`),
    });
  for (const add of [addServe, addSimulate, addLadder, addReplay, addArena]) add(program, computer, bots);

  let status = 0;
  try {
    await program.parseAsync().catch((error: unknown) => {
      // Commander throws in place of exiting, even after --help, and has written its own errors by then.
      if (!(error instanceof CommanderError)) throw error;
      status = error.exitCode;
    });
    if (help) await printResult(help.trimEnd());
  } catch (error) {
    console.error(asText(`error: ${error instanceof Error ? error.message : String(error)}`));
    status = 1;
  }

  // The empty write waits for a slow reader. A server that failed to start may have left connections open.
  await new Promise((resolve) => process.stderr.write('', resolve));
  process.exit(status);
}
