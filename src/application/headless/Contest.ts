import { Arena, type ArenaPlan } from '../../domain/arena/index.ts';
import { presets, type PresetName } from '../../domain/game/index.ts';
import { CPU_SEATS, type Bot, type Contender, type CpuSeat, type Rating } from '../../domain/opponent/index.ts';
import { playLadder } from './playLadder.ts';
import { DEFAULT_MAX_TICKS, type MatchResult } from './playMatch.ts';
import { playSeries, type SeriesResult } from './playSeries.ts';

export interface ContestResults {
  readonly series: SeriesResult;
  readonly ladder: Rating[];
}

export type ContestKind = keyof ContestResults;

/** A series or a ladder as plain data, so that it can be sent to another process. */
export interface Contest<Kind extends ContestKind = ContestKind> {
  readonly kind: Kind;
  /** Each is a CPU or the path of a bot. A series has the left seat and then the right. */
  readonly seats: readonly string[];
  readonly matches: number;
  readonly seed: number;
  readonly rules: PresetName;
  readonly arena?: ArenaPlan;
  /** Whether a series records its first match. */
  readonly record: boolean;
  readonly botLoadTimeoutSeconds: number;
}

export function botPathsOf({ seats }: Contest): string[] {
  return [...new Set(seats)].filter((seat) => !CPU_SEATS.includes(seat as CpuSeat));
}

export function playContest<Kind extends ContestKind>(
  { kind, seats, matches, seed, rules, arena, record }: Contest<Kind>,
  botsByPath: ReadonlyMap<string, Bot>,
  onMatch: (result: MatchResult) => void,
): ContestResults[Kind] {
  const contenders = seats.map((name): Contender => {
    const bot = botsByPath.get(name);
    return bot ? { name, bot } : (name as CpuSeat);
  });
  const series = {
    matches,
    seed,
    rules: presets[rules],
    arena: arena && new Arena(arena),
    maxTicks: DEFAULT_MAX_TICKS,
    onMatch,
  };
  const play: { [Each in ContestKind]: () => ContestResults[Each] } = {
    series: () => playSeries({ ...series, left: contenders[0]!, right: contenders[1]!, record }),
    ladder: () => playLadder(contenders, series),
  };
  return play[kind]();
}
