import { quote } from '../../domain/shared/index.ts';
import { arenaFrom } from './arenaFrom.ts';
import { checkContender, nameOfContender, type Contender } from './Contender.ts';
import { playSeries, type SeriesOptions } from './series.ts';

export interface Rung {
  readonly seat: string;
  /** On the Elo scale, about an average of 1500: 400 more means ten times the odds. */
  readonly rating: number;
  readonly won: number;
  readonly lost: number;
  readonly unfinished: number;
}

export type LadderOptions = Pick<SeriesOptions, 'rules' | 'arena' | 'seed' | 'matches' | 'maxTicks' | 'onMatch'>;

const FITTING_ROUNDS = 2000;

/** Everyone plays everyone, changing ends. The best comes first. */
export function playLadder(seats: readonly Contender[], options: LadderOptions): Rung[] {
  if (!Array.isArray(seats)) throw new TypeError(`a ladder needs a list of seats, not ${quote(seats)}`);
  if (seats.length < 2) throw new RangeError('a ladder needs at least two seats');
  const contenders = seats.map((seat: Contender, index): Contender => {
    const bot = checkContender(`seat ${index + 1}`, seat);
    return typeof bot === 'string' ? seat : { name: nameOfContender(seat, `bot ${index + 1}`), bot };
  });
  const arena = arenaFrom(options?.arena);
  const rungs = contenders.map((contender) => ({
    seat: nameOfContender(contender),
    won: 0,
    lost: 0,
    unfinished: 0,
  }));

  contenders.forEach((left, first) => {
    contenders.forEach((right, second) => {
      if (second <= first) return;
      const { wins, unfinished } = playSeries({ ...options, arena, left, right, swapSides: true });
      for (const [index, won, lost] of [
        [first, wins.left, wins.right],
        [second, wins.right, wins.left],
      ] as const) {
        const rung = rungs[index]!;
        rungs[index] = {
          ...rung,
          won: rung.won + won,
          lost: rung.lost + lost,
          unfinished: rung.unfinished + unfinished,
        };
      }
    });
  });

  // An unfinished match is a draw. One more draw for each pair keeps an unbeaten seat's rating finite.
  const scores = rungs.map(({ won, unfinished }) => won + (unfinished + rungs.length - 1) / 2);
  const ratings = fitRatings(scores, options.matches + 1);
  return rungs.map((rung, index) => ({ ...rung, rating: ratings[index]! })).toSorted((a, b) => b.rating - a.rating);
}

/** The Bradley-Terry strengths under which each seat would expect the score that it got, by Zermelo's iteration. */
function fitRatings(scores: readonly number[], matchesPerPair: number): number[] {
  let strengths = scores.map(() => 1);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    strengths = strengths.map((own, index, all) => {
      const exposure = all.reduce(
        (sum, other, rival) => sum + (rival === index ? 0 : matchesPerPair / (own + other)),
        0,
      );
      return scores[index]! / exposure;
    });
  }
  const ratings = strengths.map((strength) => 400 * Math.log10(strength));
  const average = ratings.reduce((sum, rating) => sum + rating) / ratings.length;
  return ratings.map((rating) => Math.round(1500 + rating - average));
}
