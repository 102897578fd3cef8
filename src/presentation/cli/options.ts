import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SEED } from '../../application/headless/playMatch.ts';
import { ARENA_NAMES } from '../../domain/arena/index.ts';
import { PRESET_NAMES, type PresetName } from '../../domain/game/index.ts';
import { CPU_SEATS } from '../../domain/opponent/index.ts';
import { MAX_SEED } from '../../domain/shared/index.ts';

const MAX_MATCHES = 1_000_000;

export const SEAT_HELP = `${CPU_SEATS.join(', ')}, or the path of a bot`;

export interface ContestOptions {
  readonly matches: number;
  readonly seed: number;
  readonly rules: PresetName;
  readonly arena?: string;
  readonly loadTimeout: number;
  readonly json?: boolean;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object in place of the table');
}

export function contestOptions(matchesHelp: string, matches: number): Option[] {
  return [
    new Option('--matches <n>', matchesHelp).argParser(wholeNumber(1, MAX_MATCHES)).default(matches),
    new Option('--seed <n>', "the first match's seed; each next match adds 1")
      .argParser(wholeNumber(0, MAX_SEED))
      .default(DEFAULT_SEED),
    new Option('--rules <name>', 'the rules to play by').choices(PRESET_NAMES).default('modern'),
    new Option('--arena <name-or-file>', `${ARENA_NAMES.join(', ')}, or the path of a Tiled map`),
    new Option('--load-timeout <seconds>', "how long to wait for a bot's top-level await")
      .argParser(wholeNumber(1, 86_400))
      .default(15),
    jsonOption(),
  ];
}
