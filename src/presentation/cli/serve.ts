import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Computer, ServerOptions } from '../../application/headless/Computer.ts';
import { wholeNumber } from './options.ts';
import { print } from './output.ts';

/** For the last lines of the log, which nobody may be reading. */
const FLUSH_TIMEOUT_MS = 1000;

interface Options extends Omit<ServerOptions, 'mostRooms' | 'isBehindProxy'> {
  readonly maxRooms: number;
  readonly behindProxy?: boolean;
}

export function addServe(program: Command, computer: Computer): void {
  program
    .command('serve')
    .description('serve the game to a browser, and host its online rooms')
    .addOption(
      new Option('--port <n>', 'the port, or 0 for any free one')
        .argParser(wholeNumber(0, 65_535))
        .env('PORT')
        .default(8080),
    )
    .option('--host <address>', 'where to listen; 0.0.0.0 lets other devices play', '127.0.0.1')
    .addOption(
      new Option('--redis <url>', 'share rooms with other processes').argParser(
        matching(/^rediss?:\/\/./, 'start with redis:// or rediss://'),
      ),
    )
    .addOption(
      new Option(
        '--public-address <address>',
        'where players reach this very process, such as pong.example/a',
      ).argParser(matching(/^[\w.:[\]-]+(\/[\w/-]*\w)?$/, 'be a host, with any port and path, and no scheme')),
    )
    .addOption(new Option('--max-rooms <n>', 'for this process').argParser(wholeNumber(1, 100_000)).default(1000))
    .option('--behind-proxy', "take each player's address from X-Forwarded-For")
    .action(({ maxRooms, behindProxy, ...options }: Options) =>
      serve({ ...options, mostRooms: maxRooms, isBehindProxy: behindProxy }, computer),
    );
}

async function serve(options: ServerOptions, computer: Computer): Promise<never> {
  const server = await computer.serveGame(options);
  const signalled = (): Promise<unknown> => Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  const [own, ...shared] = server.addresses;
  print([`Play at ${own}`, ...shared.map((address) => `Share ${address} with other devices`)].join('\n'));

  await signalled();
  // npm passes on a Ctrl-C that the terminal has sent already, which is not a second thought.
  await Promise.race([server.stop(), sleep(500).then(signalled)]);
  await Promise.race([new Promise((resolve) => process.stdout.write('', resolve)), sleep(FLUSH_TIMEOUT_MS)]);
  process.exit(0);
}

function matching(pattern: RegExp, rule: string): (text: string) => string {
  return (text) => {
    if (pattern.test(text)) return text;
    throw new InvalidArgumentError(`It must ${rule}.`);
  };
}
