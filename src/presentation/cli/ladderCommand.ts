import type { Command } from 'commander';
import type { CliPorts } from '../../application/cli/CliPorts.ts';
import type { Rating } from '../../domain/opponent/index.ts';
import { addContestOptions, runContest, SEAT_HELP, type ContestOptions } from './contests.ts';
import { formatTable } from './format.ts';

export function addLadderCommand(program: Command, ports: CliPorts): void {
  const command = program
    .command('ladder')
    .description('have every seat play every other, and rate them on the Elo scale')
    .argument('<seats...>', `two or more of ${SEAT_HELP}`)
    .action(async (seats: string[], options: ContestOptions) => {
      const ratings = (await runContest('ladder', seats, options, ports)) as Rating[];

      if (options.json) return ports.terminal.print(JSON.stringify({ ratings }));
      const rows = ratings.map(({ seat, rating, won, lost, unfinished }) => [seat, rating, won, lost, unfinished]);
      return ports.terminal.print(formatTable(['Seat', 'Rating', 'Won', 'Lost', 'Unfinished'], rows));
    });
  addContestOptions(command, 'how many each pair plays, changing ends', 100);
}
