import { Option, type Command } from 'commander';
import type { Computer } from '../../application/headless/Computer.ts';
import { wholeNumber } from './options.ts';
import { print } from './output.ts';

export function addServe(program: Command, computer: Computer): void {
  program
    .command('serve')
    .description('serve the game to a browser')
    .addOption(
      new Option('--port <n>', 'the port, or 0 for any free one')
        .argParser(wholeNumber(0, 65_535))
        .env('PORT')
        .default(8080),
    )
    .option('--host <address>', 'where to listen; 0.0.0.0 lets other devices play', '127.0.0.1')
    .action(async ({ port, host }: { port: number; host: string }) => {
      print(`Play at ${await computer.serveGame(port, host)}`);
      // Serving lasts until the process is stopped.
      await new Promise(() => undefined);
    });
}
