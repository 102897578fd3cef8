import { Console } from 'node:console';
import { Command } from 'commander';
import type { Computer } from '../../application/headless/Computer.ts';
import { addArena } from './arena.ts';
import { addLadder } from './ladder.ts';
import { asText } from './output.ts';
import { addReplay } from './replay.ts';
import { addServe } from './serve.ts';
import { addSimulate } from './simulate.ts';

export async function runCommandLine(computer: Computer, version: string): Promise<void> {
  // What a bot logs must not end up inside the JSON.
  globalThis.console = new Console(process.stderr);

  const program = new Command('ddd-pong')
    .description('Pong, in a browser or with no screen at all.')
    .version(version)
    .configureOutput({ outputError: (message, write) => write(`${asText(message).trim()}\n`) });
  for (const add of [addServe, addSimulate, addLadder, addReplay, addArena]) add(program, computer);

  await program.parseAsync().catch((error: unknown) => {
    console.error(asText(`error: ${error instanceof Error ? error.message : String(error)}`));
    process.exitCode = 1;
  });
  // A bot may have left a timer running. The empty write waits for what has been printed.
  process.stdout.write('', () => process.exit());
}
