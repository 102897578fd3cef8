import type { Command } from 'commander';
import type { Computer } from '../../application/headless/Computer.ts';
import type { Replay } from '../../application/replay/Replay.ts';
import { readReplay } from '../../application/replay/replayFile.ts';
import { SIDES } from '../../domain/geometry/Side.ts';
import { durationOf } from '../page/names.ts';
import { jsonOption } from './options.ts';
import { count, print, table } from './output.ts';

export function addReplay(program: Command, computer: Computer): void {
  program
    .command('replay')
    .description('play a replay through against its checksums, and give its result')
    .argument('<file>', 'a .pong file')
    .addOption(jsonOption())
    .action((file: string, { json }: { json?: boolean }) => {
      try {
        report(readReplay(computer.readReplayFile(file)), json);
      } catch (cause) {
        const error = `${file}: ${(cause as Error).message}`;
        if (json) print(JSON.stringify({ verified: false, error }));
        throw new Error(error, { cause });
      }
    });
}

function report({ score, ticks, winner, bestRally, recording }: Replay, json: boolean | undefined): void {
  const { players, seed } = recording;
  if (json) return print(JSON.stringify({ verified: true, score, ticks, winner: winner ?? null, players, seed }));

  print(
    table(
      ['Side', 'Score'],
      SIDES.map((side) => [`${side}: ${players[side]}`, score[side]]),
    ),
  );
  print(
    `Verified: ${count(ticks, 'tick')}, or ${durationOf(ticks)} of play. ${winner ? `The ${winner} side won.` : 'The match is unfinished.'}`,
  );
  if (bestRally) print(`The best rally had ${count(bestRally.rally, 'hit')}, from ${durationOf(bestRally.servedAt)}.`);
}
