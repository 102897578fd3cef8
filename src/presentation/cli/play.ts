import type { Computer } from '../../application/headless/Computer.ts';
import {
  botPathsOf,
  playContest,
  type BotRunner,
  type Contest,
  type ContestKind,
  type ContestResults,
  type MatchListener,
} from '../../application/headless/Contest.ts';
import { ARENA_NAMES, arenaPlans, type ArenaPlan } from '../../domain/arena/index.ts';
import type { PlayOptions } from './options.ts';
import { asText, withProgress } from './output.ts';

/** What `simulate` and `ladder` share. CPUs alone play in this process, which starts sooner than a bots' one. */
export async function play<Kind extends ContestKind>(
  kind: Kind,
  seats: readonly string[],
  options: PlayOptions & { readonly record?: string },
  { computer, bots }: { computer: Computer; bots: BotRunner },
): Promise<ContestResults[Kind]> {
  const { matches, seed, rules, record } = options;
  const arena = await planFor(options.arena, computer);
  const contest: Contest<Kind> = { kind, seats, matches, seed, rules, arena, record: record !== undefined };
  const pairs = (seats.length * (seats.length - 1)) / 2;

  return withProgress(pairs * matches, async (countMatch) => {
    const onMatch: MatchListener = (replay) => {
      if (replay && record !== undefined) computer.writeReplayFile(record, replay);
      countMatch();
    };
    return botPathsOf(contest).length > 0
      ? bots.play(contest, options.loadTimeout, onMatch)
      : playContest(contest, new Map(), onMatch);
  });
}

async function planFor(nameOrFile: string | undefined, computer: Computer): Promise<ArenaPlan | undefined> {
  if (nameOrFile === undefined) return undefined;
  const name = ARENA_NAMES.find((known) => known === nameOrFile.toLowerCase());
  if (name) return arenaPlans[name];

  const { plan, problems, skipped } = await computer.readMap(nameOrFile).catch((error: Error) => {
    const isMisspelt = error.message.endsWith('the file is missing');
    throw isMisspelt ? new Error(`${nameOrFile} is neither a map's file nor one of ${ARENA_NAMES.join(', ')}`) : error;
  });
  if (problems.length > 0) throw new Error(`${nameOrFile} cannot be played: ${problems.join('; ')}`);
  if (skipped.length > 0) console.error(asText(`Left out of ${nameOrFile}: ${skipped.join('; ')}.`));
  return plan;
}
