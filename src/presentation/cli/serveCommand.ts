import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ServerOptions } from '../../application/cli/GameServer.ts';
import type { CliPorts } from './CliPorts.ts';
import { wholeNumber } from './options.ts';

interface ServeOptions extends Omit<ServerOptions, 'isBehindProxy'> {
  readonly behindProxy?: boolean;
}

export function addServeCommand(program: Command, ports: CliPorts): void {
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
      new Option('--public-address <address>', 'where players reach this process, such as pong.example/a').argParser(
        matching(/^[\w.:[\]-]+(\/[\w/-]*\w)?$/, 'be a host, with any port and path, and no scheme'),
      ),
    )
    .addOption(new Option('--max-rooms <n>', 'for this process').argParser(wholeNumber(1, 100_000)).default(1000))
    .option('--behind-proxy', "take each player's address from X-Forwarded-For")
    .action(({ behindProxy, ...options }: ServeOptions) => serve({ ...options, isBehindProxy: behindProxy }, ports));
}

async function serve(options: ServerOptions, { server, terminal }: CliPorts): Promise<never> {
  const running = await server.start(options);
  // Listen for signals before printing, because a script may send one as soon as it has read the address.
  const exit = terminal.exitOnSignal(() => running.stop());
  const [own, ...shared] = running.addresses;
  const lines = [`Play at ${own}`, ...shared.map((address) => `Share ${address} with other devices`)];
  // The server keeps running if this cannot be written.
  terminal.print(lines.join('\n')).catch(() => undefined);
  return exit;
}

function matching(pattern: RegExp, rule: string): (text: string) => string {
  return (text) => {
    if (pattern.test(text)) return text;
    throw new InvalidArgumentError(`It must ${rule}.`);
  };
}
