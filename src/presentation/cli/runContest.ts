import { loadArena } from '../../application/cli/loadArena.ts';
import type { ContestKind, ContestResults } from '../../application/headless/Contest.ts';
import type { CliPorts } from './CliPorts.ts';
import { stripControlCharacters } from './format.ts';
import type { ContestOptions } from './options.ts';

/** The steps that the `simulate` and `ladder` commands share. */
export async function runContest<Kind extends ContestKind>(
  kind: Kind,
  seats: readonly string[],
  { matches, seed, rules, arena, record, loadTimeout }: ContestOptions & { readonly record?: string },
  { terminal, files, contests }: CliPorts,
): Promise<ContestResults[Kind]> {
  const { plan, skipped = [] } = arena === undefined ? {} : await loadArena(arena, files);
  if (skipped.length > 0) terminal.printError(stripControlCharacters(`Left out of ${arena}: ${skipped.join('; ')}.`));

  const contest = {
    kind,
    seats,
    matches,
    seed,
    rules,
    arena: plan,
    record: record !== undefined,
    botLoadTimeoutSeconds: loadTimeout,
  };
  const pairs = (seats.length * (seats.length - 1)) / 2;
  return terminal.withProgress(pairs * matches, (countMatch) =>
    contests.run(contest, (replayFile) => {
      if (replayFile && record !== undefined) files.writeReplayFile(record, replayFile);
      countMatch();
    }),
  );
}
