import { contenderName, Ladder, type Contender, type Rating } from '../../domain/opponent/index.ts';
import { MAX_SEED, opposite, perSide, SIDES, type PerSide, type Side } from '../../domain/shared/index.ts';
import { playMatch, type MatchRequest, type MatchResult } from './playMatch.ts';

export interface SeriesRequest extends MatchRequest {
  readonly matches: number;
  /** The contenders change ends after each match. Results still name each by the side that it was given. */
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

/** Plays several matches between two contenders. Each takes the next seed, and only the first is recorded. */
export function playSeries({ matches, swapSides, onMatch, ...first }: SeriesRequest): SeriesResult {
  const total = { wins: { left: 0, right: 0 }, points: { left: 0, right: 0 }, unfinished: 0, ticks: 0 };

  for (let index = 0; index < matches; index++) {
    const match = index === 0 ? first : { ...first, record: false, seed: (first.seed + index) % (MAX_SEED + 1) };
    const result = swapSides && index % 2 === 1 ? playSwapped(match) : playMatch(match);

    if (result.winner) total.wins[result.winner]++;
    else total.unfinished++;
    for (const side of SIDES) total.points[side] += result.score[side];
    total.ticks += result.ticks;
    onMatch?.(result);
  }
  return total;
}

/** The contenders change ends, but the result names each by its side in the request. */
function playSwapped(match: MatchRequest): MatchResult {
  const { winner, score, ...rest } = playMatch({ ...match, left: match.right, right: match.left });
  return { ...rest, winner: winner && opposite(winner), score: { left: score.right, right: score.left } };
}

/** Plays a series between every pair of contenders, and rates them. */
export function playLadder(contenders: readonly Contender[], series: Omit<SeriesRequest, Side>): Rating[] {
  const ladder = new Ladder(contenders.map(contenderName), series.matches);
  for (const pairing of ladder.pairings()) {
    const { wins } = playSeries({ ...series, ...perSide((side) => contenders[pairing[side]]!), swapSides: true });
    ladder.record(pairing, wins);
  }
  return ladder.ratings();
}
