import type { Command } from 'commander';
import type { Computer } from '../../application/headless/Computer.ts';
import type { BotRunner } from '../../application/headless/Contest.ts';
import type { SeriesResult } from '../../application/headless/series.ts';
import { SIDES, type PerSide } from '../../domain/shared/index.ts';
import { durationOf } from '../text/names.ts';
import { playOptions, SEAT_HELP, type PlayOptions } from './options.ts';
import { count, printResult, table } from './output.ts';
import { play } from './play.ts';

interface Options extends PlayOptions, PerSide<string> {
  readonly record?: string;
}

export function addSimulate(program: Command, computer: Computer, bots: BotRunner): void {
  const command = program
    .command('simulate')
    .description('play matches between two CPUs or bots, with no screen')
    .requiredOption('--left <seat>', SEAT_HELP)
    .requiredOption('--right <seat>', 'the same, for the other side')
    .option('--record <file>', 'write the first match as a replay')
    .action(async (options: Options) => {
      const result = await play('series', [options.left, options.right], options, { computer, bots });
      await printResult(options.json ? JSON.stringify(result) : report(result, options));
    });
  for (const option of playOptions('how many to play', 1)) command.addOption(option);
}

function report({ wins, points, unfinished, ticks }: SeriesResult, options: Options): string {
  const { matches, rules, record } = options;
  const share = (won: number): string => `${((100 * won) / matches).toFixed(1)}%`;
  const rows = SIDES.map((side) => [`${side}: ${options[side]}`, wins[side], share(wins[side]), points[side]]);
  return [
    table(['Side', 'Wins', 'Share', 'Points'], rows),
    `${count(matches, 'match', 'matches')} under ${rules} rules, ${unfinished} unfinished: ${count(ticks, 'tick')}, or ${durationOf(ticks)} of play.`,
    ...(record === undefined ? [] : [`The ${matches > 1 ? 'first ' : ''}match is in ${record}.`]),
  ].join('\n');
}
