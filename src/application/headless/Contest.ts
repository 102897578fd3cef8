import { Arena, type ArenaPlan } from '../../domain/arena/index.ts';
import { presets, type PresetName } from '../../domain/game/index.ts';
import { CPU_SEATS, type Bot, type Contender, type CpuSeat, type Rating } from '../../domain/opponent/index.ts';
import { DEFAULT_MAX_TICKS } from './playMatch.ts';
import { playLadder, playSeries, type SeriesRequest, type SeriesResult } from './playSeries.ts';

/** A series gives its totals, and a ladder its ratings. */
export type ContestResult = SeriesResult | Rating[];

/** A series or a ladder as plain data, so that it can be sent to another process. */
export interface Contest {
  readonly kind: 'series' | 'ladder';
  /** Each is a CPU or the path of a bot. A series has the left seat and then the right. */
  readonly seats: readonly string[];
  readonly matches: number;
  readonly seed: number;
  readonly rules: PresetName;
  readonly arena?: ArenaPlan;
  /** Whether a series records its first match. */
  readonly record: boolean;
  /** In seconds, for each bot. */
  readonly loadTimeout: number;
}

export function botPathsOf({ seats }: Contest): string[] {
  return [...new Set(seats)].filter((seat) => !CPU_SEATS.includes(seat as CpuSeat));
}

export function playContest(
  contest: Contest,
  botsByPath: Map<string, Bot>,
  onMatch: SeriesRequest['onMatch'],
): ContestResult {
  const { kind, seats, matches, seed, record } = contest;
  const contenders = seats.map((name): Contender => {
    const bot = botsByPath.get(name);
    return bot ? { name, bot } : (name as CpuSeat);
  });
  const arena = contest.arena && new Arena(contest.arena);
  const series = { matches, seed, rules: presets[contest.rules], arena, maxTicks: DEFAULT_MAX_TICKS, onMatch };
  if (kind === 'ladder') return playLadder(contenders, series);
  return playSeries({ ...series, left: contenders[0]!, right: contenders[1]!, record });
}
