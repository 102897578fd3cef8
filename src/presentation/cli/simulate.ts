import type { Command } from 'commander';
import type { Computer } from '../../application/headless/Computer.ts';
import { playSeries } from '../../application/headless/series.ts';
import { writeReplay } from '../../application/replay/replayFile.ts';
import { SIDES, type PerSide } from '../../domain/geometry/Side.ts';
import { durationOf } from '../page/names.ts';
import { arenaFor, contenderFor, playOptions, SEAT_HELP, type PlayOptions } from './options.ts';
import { count, print, table, withProgress } from './output.ts';

interface Options extends PlayOptions, PerSide<string> {
  readonly record?: string;
}

export function addSimulate(program: Command, computer: Computer): void {
  const command = program
    .command('simulate')
    .description('play matches between two CPUs or bots, with no screen')
    .requiredOption('--left <seat>', SEAT_HELP)
    .requiredOption('--right <seat>', 'the same, for the other side')
    .option('--record <file>', 'write the first match as a replay')
    .action((options: Options) => simulate(options, computer));
  for (const option of playOptions('how many to play', 1)) command.addOption(option);
}

async function simulate(options: Options, computer: Computer): Promise<void> {
  const { matches, seed, rules, record } = options;
  const left = await contenderFor(options.left, computer);
  const right = await contenderFor(options.right, computer);
  const arena = await arenaFor(options.arena, computer);

  const result = withProgress(matches, (countMatch) =>
    playSeries({
      left,
      right,
      matches,
      seed,
      rules,
      arena,
      record: record !== undefined,
      onMatch({ recording }) {
        if (recording && record !== undefined) computer.writeReplayFile(record, writeReplay(recording));
        countMatch();
      },
    }),
  );

  if (options.json) return print(JSON.stringify(result));
  const share = (wins: number): string => `${((100 * wins) / matches).toFixed(1)}%`;
  const rows = SIDES.map((side) => [
    `${side}: ${options[side]}`,
    result.wins[side],
    share(result.wins[side]),
    result.points[side],
  ]);
  print(table(['Side', 'Wins', 'Share', 'Points'], rows));
  print(
    `${count(matches, 'match', 'matches')} under ${rules} rules, ${result.unfinished} unfinished: ${count(result.ticks, 'tick')}, or ${durationOf(result.ticks)} of play.`,
  );
  if (record !== undefined) print(`The ${matches > 1 ? 'first ' : ''}match is in ${record}.`);
}
