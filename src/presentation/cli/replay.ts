import type { Command } from 'commander';
import type { Computer } from '../../application/headless/Computer.ts';
import type { Replay } from '../../domain/replay/index.ts';
import { opposite, SIDES } from '../../domain/shared/index.ts';
import { readReplay } from '../../infrastructure/codecs/replayFile.ts';
import { durationOf } from '../text/names.ts';
import { jsonOption } from './options.ts';
import { count, printResult, table } from './output.ts';

export function addReplay(program: Command, computer: Computer): void {
  program
    .command('replay')
    .description('play a replay through against its checksums, and give its result')
    .argument('<file>', 'a .pong file')
    .addOption(jsonOption())
    .action(async (file: string, { json }: { json?: boolean }) => {
      let replay: Replay;
      try {
        replay = readReplay(computer.readReplayFile(file));
      } catch (cause) {
        const error = `${file}: ${(cause as Error).message}`;
        if (json) await printResult(JSON.stringify({ verified: false, error }));
        throw new Error(error, { cause });
      }
      await printResult(json ? asJson(replay) : report(replay));
    });
}

function asJson({ score, ticks, winner, recording: { players, seed, online } }: Replay): string {
  const forfeitedBy = online?.forfeitedBy;
  return JSON.stringify({ verified: true, score, ticks, winner: winner ?? null, players, seed, forfeitedBy });
}

function report(replay: Replay): string {
  const { score, ticks, bestRally, recording } = replay;
  const rows = SIDES.map((side) => [`${side}: ${recording.players[side]}`, score[side]]);
  return [
    table(['Side', 'Score'], rows),
    `Verified: ${count(ticks, 'tick')}, or ${durationOf(ticks)} of play. ${outcomeOf(replay)}`,
    ...(bestRally
      ? [`The best rally had ${count(bestRally.rally, 'hit')}, from ${durationOf(bestRally.servedAt)}.`]
      : []),
  ].join('\n');
}

function outcomeOf({ winner, recording }: Replay): string {
  const forfeitedBy = recording.online?.forfeitedBy;
  if (forfeitedBy) return `The ${forfeitedBy} side forfeited, so the ${opposite(forfeitedBy)} side won.`;
  return winner ? `The ${winner} side won.` : 'The match is unfinished.';
}
