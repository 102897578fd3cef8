import type { Command } from 'commander';
import type { Computer } from '../../application/headless/Computer.ts';
import type { BotRunner } from '../../application/headless/Contest.ts';
import { playOptions, SEAT_HELP, type PlayOptions } from './options.ts';
import { printResult, table } from './output.ts';
import { play } from './play.ts';

export function addLadder(program: Command, computer: Computer, bots: BotRunner): void {
  const command = program
    .command('ladder')
    .description('have every seat play every other, and rate them on the Elo scale')
    .argument('<seats...>', `two or more of ${SEAT_HELP}`)
    .action(async (seats: string[], options: PlayOptions) => {
      const ratings = await play('ladder', seats, options, { computer, bots });

      if (options.json) return printResult(JSON.stringify({ ratings }));
      const rows = ratings.map(({ seat, rating, won, lost, unfinished }) => [seat, rating, won, lost, unfinished]);
      return printResult(table(['Seat', 'Rating', 'Won', 'Lost', 'Unfinished'], rows));
    });
  for (const option of playOptions('how many each pair plays, changing ends', 100)) command.addOption(option);
}
