import type { Command } from 'commander';
import type { Computer } from '../../application/headless/Computer.ts';
import { contentsOf } from '../arena/contentsOf.ts';
import { jsonOption } from './options.ts';
import { asText, count, printResult } from './output.ts';

export function addArena(program: Command, computer: Computer): void {
  program
    .command('arena')
    .description('read a Tiled map, and say whether it can be played')
    .argument('<file>', 'a .tmx, .tmj or .json map')
    .addOption(jsonOption())
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { plan, problems, skipped, found } = await computer.readMap(file);
      const playable = problems.length === 0;
      if (json) return printResult(JSON.stringify({ playable, problems, skipped, found, arena: plan }));

      const { width, height } = plan.court;
      const lines = [
        `${file} ${playable ? 'can' : 'cannot'} be played.`,
        ...problems.map((problem) => `Problem: ${problem}.`),
        `Its ${count(found.tiles, 'tile')} and ${count(found.objects, 'object')} make a court of ${width} by ${height}, with ${contentsOf(plan)}.`,
        ...skipped.map((thing) => `Left out: ${thing}.`),
      ];
      return printResult(lines.map(asText).join('\n'));
    });
}
