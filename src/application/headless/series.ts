import { MAX_SEED, opposite, SIDES, type PerSide } from '../../domain/shared/index.ts';
import { arenaFrom } from './arenaFrom.ts';
import { checkCount, checkListener, checkOptions, DEFAULT_SEED } from './GameOptions.ts';
import { MATCH_OPTIONS, playMatch, type MatchOptions, type MatchResult } from './playMatch.ts';

export interface SeriesOptions extends MatchOptions {
  readonly matches: number;
  /** The contenders change ends every other match. Every result still goes by the sides they were given as. */
  readonly swapSides?: boolean;
  /** With `record`, the first match's result has its recording. */
  readonly onMatch?: (result: MatchResult) => void;
}

export interface SeriesResult {
  readonly wins: PerSide<number>;
  readonly points: PerSide<number>;
  readonly unfinished: number;
  readonly ticks: number;
}

const SERIES_OPTIONS = [...MATCH_OPTIONS, 'matches', 'swapSides', 'onMatch'] as const;

/** Plays matches on one seed after another. */
export function playSeries(series: SeriesOptions): SeriesResult {
  const { matches, swapSides, onMatch, ...given } = checkOptions(series, SERIES_OPTIONS);
  if (onMatch) checkListener('onMatch', onMatch);
  const options = { ...given, arena: arenaFrom(given.arena) };
  const { left, right, seed = DEFAULT_SEED } = options;
  const total = { wins: { left: 0, right: 0 }, points: { left: 0, right: 0 }, unfinished: 0, ticks: 0 };

  for (let match = 0; match < checkCount('matches', matches); match++) {
    const next = match === 0 ? options : { ...options, record: false, seed: (seed + match) % (MAX_SEED + 1) };
    const isSwapped = swapSides && match % 2 === 1;
    const result = isSwapped ? swapBack(playMatch({ ...next, left: right, right: left })) : playMatch(next);

    if (result.winner) total.wins[result.winner]++;
    else total.unfinished++;
    for (const side of SIDES) total.points[side] += result.score[side];
    total.ticks += result.ticks;
    onMatch?.(result);
  }
  return total;
}

function swapBack({ winner, score, ...rest }: MatchResult): MatchResult {
  return { ...rest, winner: winner && opposite(winner), score: { left: score.right, right: score.left } };
}
