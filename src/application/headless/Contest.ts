import { Arena, type ArenaPlan } from '../../domain/arena/index.ts';
import type { PresetName } from '../../domain/game/index.ts';
import { CPU_SEATS, type CpuSeat } from '../../domain/opponent/index.ts';
import { writeReplay } from '../../infrastructure/codecs/replayFile.ts';
import type { Bot } from './Bot.ts';
import type { Contender } from './Contender.ts';
import { playLadder, type Rung } from './ladder.ts';
import type { MatchResult } from './playMatch.ts';
import { playSeries, type SeriesResult } from './series.ts';

export interface ContestResults {
  readonly series: SeriesResult;
  readonly ladder: Rung[];
}

export type ContestKind = keyof ContestResults;

/** A series or a ladder as plain data, so that another process can play it. */
export interface Contest<Kind extends ContestKind = ContestKind> {
  readonly kind: Kind;
  /** Each is a CPU or the path of a bot. A series has the left seat and then the right. */
  readonly seats: readonly string[];
  readonly matches: number;
  readonly seed: number;
  readonly rules: PresetName;
  readonly arena?: ArenaPlan;
  /** Whether a series records its first match. */
  readonly record?: boolean;
}

/** Called after each match, with its replay file if it was recorded. */
export type MatchListener = (replay: Uint8Array | undefined) => void;

/** Plays contests that have bots in them, where nothing that a bot does can spoil the caller's output or end it. */
export interface BotRunner {
  /** Rejects with an error that names the bot, if one fails in any way. */
  play<Kind extends ContestKind>(
    contest: Contest<Kind>,
    loadTimeoutSeconds: number,
    onMatch: MatchListener,
  ): Promise<ContestResults[Kind]>;
}

export function botPathsOf({ seats }: Contest): string[] {
  return [...new Set(seats)].filter((seat) => !CPU_SEATS.includes(seat as CpuSeat));
}

export function playContest<Kind extends ContestKind>(
  { kind, seats, record, arena, ...settings }: Contest<Kind>,
  botsByPath: ReadonlyMap<string, Bot>,
  onMatch: MatchListener,
): ContestResults[Kind] {
  const contenders = seats.map((name): Contender => {
    const bot = botsByPath.get(name);
    return bot ? { name, bot } : (name as CpuSeat);
  });
  const options = {
    ...settings,
    arena: arena && new Arena(arena),
    onMatch: ({ recording }: MatchResult) => onMatch(recording && writeReplay(recording)),
  };
  const ways: { [Each in ContestKind]: () => ContestResults[Each] } = {
    series: () => playSeries({ ...options, left: contenders[0]!, right: contenders[1]!, record }),
    ladder: () => playLadder(contenders, options),
  };
  return ways[kind]();
}
