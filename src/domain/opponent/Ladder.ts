import { opposite, SIDES, type PerSide } from '../shared/index.ts';

const AVERAGE_RATING = 1500;
/** On the Elo scale, this many more points mean ten times the odds of winning. */
const POINTS_FOR_TEN_TO_ONE = 400;
const FITTING_ROUNDS = 2000;

export interface Rating {
  readonly seat: string;
  /** On the Elo scale, with an average of 1500. */
  readonly rating: number;
  readonly won: number;
  readonly lost: number;
  readonly unfinished: number;
}

/** Two seats that play each other, by their places in the ladder's list. */
export type Pairing = PerSide<number>;

/** Aggregate: rates CPUs and bots. Every pair of seats plays the same number of matches. */
export class Ladder {
  readonly #results: { seat: string; won: number; lost: number; unfinished: number }[];

  constructor(
    seats: readonly string[],
    private readonly matchesPerPairing: number,
  ) {
    if (seats.length < 2) throw new RangeError('a ladder needs at least two seats');
    this.#results = seats.map((seat) => ({ seat, won: 0, lost: 0, unfinished: 0 }));
  }

  pairings(): Pairing[] {
    const places = [...this.#results.keys()];
    return places.flatMap((left) => places.slice(left + 1).map((right) => ({ left, right })));
  }

  /** The pairing's matches that neither side won are unfinished. */
  record(pairing: Pairing, wins: PerSide<number>): void {
    for (const side of SIDES) {
      const result = this.#results[pairing[side]]!;
      result.won += wins[side];
      result.lost += wins[opposite(side)];
      result.unfinished += this.matchesPerPairing - wins.left - wins.right;
    }
  }

  /** Best first. An unfinished match is a draw. Each pairing gets one extra draw, so that no rating is infinite. */
  ratings(): Rating[] {
    const extraDraws = this.#results.length - 1;
    const scores = this.#results.map(({ won, unfinished }) => won + (unfinished + extraDraws) / 2);
    const ratings = toEloScale(fitStrengths(scores, this.matchesPerPairing + 1));
    return this.#results
      .map((result, place) => ({ ...result, rating: ratings[place]! }))
      .toSorted((a, b) => b.rating - a.rating);
  }
}

/** The Bradley-Terry strengths at which each seat would expect the score that it got, by Zermelo's iteration. */
function fitStrengths(scores: readonly number[], matchesPerPairing: number): number[] {
  let strengths = scores.map(() => 1);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    strengths = strengths.map((own, place, all) => {
      const rivals = all.toSpliced(place, 1);
      return scores[place]! / sum(rivals.map((rival) => matchesPerPairing / (own + rival)));
    });
  }
  return strengths;
}

function toEloScale(strengths: readonly number[]): number[] {
  // oxlint-disable-next-line determinism/same-everywhere -- A rating is rounded, and never affects a match.
  const points = strengths.map((strength) => POINTS_FOR_TEN_TO_ONE * Math.log10(strength));
  const average = sum(points) / points.length;
  return points.map((own) => Math.round(AVERAGE_RATING + own - average));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number);
}
