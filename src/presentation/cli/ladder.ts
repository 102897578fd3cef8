import type { Command } from 'commander';
import type { Computer } from '../../application/headless/Computer.ts';
import { playLadder } from '../../application/headless/ladder.ts';
import { arenaFor, contenderFor, playOptions, SEAT_HELP, type PlayOptions } from './options.ts';
import { print, table, withProgress } from './output.ts';

export function addLadder(program: Command, computer: Computer): void {
  const command = program
    .command('ladder')
    .description('have every seat play every other, and rate them on the Elo scale')
    .argument('<seats...>', `two or more of ${SEAT_HELP}`)
    .action((seats: string[], options: PlayOptions) => ladder(seats, options, computer));
  for (const option of playOptions('how many each pair plays, changing ends', 100)) command.addOption(option);
}

async function ladder(seats: string[], options: PlayOptions, computer: Computer): Promise<void> {
  const { matches, seed, rules, json } = options;
  const arena = await arenaFor(options.arena, computer);
  const contenders = await Promise.all(seats.map((seat) => contenderFor(seat, computer)));
  const pairs = (seats.length * (seats.length - 1)) / 2;
  const ratings = withProgress(pairs * matches, (onMatch) =>
    playLadder(contenders, { matches, seed, rules, arena, onMatch }),
  );

  if (json) return print(JSON.stringify({ ratings }));
  const rows = ratings.map(({ seat, rating, won, lost, unfinished }) => [seat, rating, won, lost, unfinished]);
  print(table(['Seat', 'Rating', 'Won', 'Lost', 'Unfinished'], rows));
}
