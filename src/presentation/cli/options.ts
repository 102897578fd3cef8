import { InvalidArgumentError, Option } from 'commander';
import { arenaFrom } from '../../application/arenas/arenaFrom.ts';
import { ARENA_NAMES } from '../../application/arenas/arenaNames.ts';
import type { Computer } from '../../application/headless/Computer.ts';
import type { Contender } from '../../application/headless/Contender.ts';
import { DEFAULT_SEED } from '../../application/headless/GameOptions.ts';
import { CPU_SEATS } from '../../application/match/Seat.ts';
import { Arena } from '../../domain/arena/Arena.ts';
import { LARGEST_SEED } from '../../domain/chance/Random.ts';
import { PRESET_NAMES, type PresetName } from '../../domain/rules/presets.ts';
import { asText } from './output.ts';

const MOST_MATCHES = 1_000_000;

export const SEAT_HELP = `${CPU_SEATS.join(', ')}, or the path of a bot`;

export interface PlayOptions {
  readonly matches: number;
  readonly seed: number;
  readonly rules: PresetName;
  readonly arena?: string;
  readonly json?: boolean;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object in place of the table');
}

export function playOptions(matchesHelp: string, matches: number): Option[] {
  return [
    new Option('--matches <n>', matchesHelp).argParser(wholeNumber(1, MOST_MATCHES)).default(matches),
    new Option('--seed <n>', "the first match's seed; each next match adds 1")
      .argParser(wholeNumber(0, LARGEST_SEED))
      .default(DEFAULT_SEED),
    new Option('--rules <name>', 'the rules to play by').choices(PRESET_NAMES).default('modern'),
    new Option('--arena <name-or-file>', `${ARENA_NAMES.join(', ')}, or the path of a Tiled map`),
    jsonOption(),
  ];
}

export async function contenderFor(seat: string, computer: Computer): Promise<Contender> {
  return CPU_SEATS.find((cpu) => cpu === seat) ?? { name: seat, bot: await computer.loadBot(seat) };
}

export async function arenaFor(nameOrFile: string | undefined, computer: Computer): Promise<Arena | undefined> {
  const name = ARENA_NAMES.find((known) => known === nameOrFile?.toLowerCase());
  if (name || nameOrFile === undefined) return arenaFrom(name);

  const { plan, problems, skipped } = await computer.readMap(nameOrFile).catch((error: Error) => {
    const isMisspelt = error.message.endsWith('the file is missing');
    throw isMisspelt ? new Error(`${nameOrFile} is neither a map's file nor one of ${ARENA_NAMES.join(', ')}`) : error;
  });
  if (problems.length > 0) throw new Error(`${nameOrFile} cannot be played: ${problems.join('; ')}`);
  if (skipped.length > 0) console.error(asText(`Left out of ${nameOrFile}: ${skipped.join('; ')}.`));
  return new Arena(plan);
}
