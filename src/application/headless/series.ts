import { LARGEST_SEED } from '../../domain/chance/Random.ts';
import { opposite, type PerSide, type Side } from '../../domain/geometry/Side.ts';
import { checkCount, DEFAULT_SEED } from './GameOptions.ts';
import { playMatch, type MatchOptions, type MatchResult } from './playMatch.ts';

export interface SeriesOptions extends MatchOptions {
  readonly matches: number;
  /** The contenders change ends every other match. The result still goes by the sides they were given as. */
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

/** Plays matches on one seed after another. */
export function playSeries(options: SeriesOptions): SeriesResult {
  const { left, right, seed = DEFAULT_SEED } = options;
  const total = { wins: { left: 0, right: 0 }, points: { left: 0, right: 0 }, unfinished: 0, ticks: 0 };

  for (let match = 0; match < checkCount('matches', options.matches); match++) {
    const isSwapped = options.swapSides === true && match % 2 === 1;
    const given = (side: Side): Side => (isSwapped ? opposite(side) : side);
    const ends = isSwapped ? { left: right, right: left } : { left, right };
    const result = playMatch({
      ...options,
      ...ends,
      record: options.record === true && match === 0,
      seed: match === 0 ? seed : (seed + match) % (LARGEST_SEED + 1),
    });

    if (result.winner) total.wins[given(result.winner)]++;
    else total.unfinished++;
    total.points[given('left')] += result.score.left;
    total.points[given('right')] += result.score.right;
    total.ticks += result.ticks;
    options.onMatch?.(result);
  }
  return total;
}
