import type { PresetName } from '../game/index.ts';
import { CPU_SEATS, type CpuSeat } from '../opponent/index.ts';
import { Repository, SIDES, type Side } from '../shared/index.ts';
import { bestOf, NO_HIGHLIGHTS, type Highlights, type MatchHistory, type RecordKind } from './recordKinds.ts';
import { changeCategory, type ByCategory, type Category } from './resultCategory.ts';

/** What the records need to know about a match on this device. */
export interface PlayedMatch {
  readonly seats: MatchHistory['seats'];
  readonly rules: PresetName;
  readonly category: Category;
  /** It went on from a moment in a replay. */
  readonly isTakenOver: boolean;
  readonly isInArena: boolean;
  readonly highlights: Highlights;
}

interface WinsAndLosses {
  readonly won: number;
  readonly lost: number;
}

interface RecordBook {
  readonly bests: Partial<Record<PresetName, Partial<Highlights>>>;
  readonly results: Partial<Record<CpuSeat, WinsAndLosses>>;
}

const EMPTY: RecordBook = { bests: {}, results: {} };

export abstract class RecordsRepository extends Repository<Records> {}

/**
 * Aggregate: the player's bests under each preset, and their wins and losses against each CPU.
 * It is immutable. A match that does not count gives back the same object.
 */
export class Records {
  constructor(readonly books: ByCategory<RecordBook> = { standard: EMPTY, assisted: EMPTY }) {}

  bestsUnder(rules: PresetName, category: Category): Highlights {
    return { ...NO_HIGHLIGHTS, ...this.#book(category).bests[rules] };
  }

  resultsAgainst(cpu: CpuSeat, category: Category): WinsAndLosses {
    return this.#book(category).results[cpu] ?? { won: 0, lost: 0 };
  }

  /** Bests are taken after every point, so a great rally counts even if the match is abandoned. */
  afterPoint(match: PlayedMatch): Records {
    if (!setsBests(match)) return this;
    const before = this.bestsUnder(match.rules, match.category);
    const bests = { ...before, ...bestOf(before, match.highlights) };
    return this.#change(match, (book) => ({ ...book, bests: { ...book.bests, [match.rules]: bests } }));
  }

  /** Only a match against a CPU is counted as won or lost. */
  afterMatch(match: PlayedMatch, winner: Side): Records {
    const cpu = CPU_SEATS.find((seat) => SIDES.some((side) => match.seats[side] === seat));
    if (!cpu || !counts(match)) return this;
    const { won, lost } = this.resultsAgainst(cpu, match.category);
    const results = match.seats[winner] === 'human' ? { won: won + 1, lost } : { won, lost: lost + 1 };
    return this.#change(match, (book) => ({ ...book, results: { ...book.results, [cpu]: results } }));
  }

  /** Ask the records from before the match. A first match sets the records, and breaks none. */
  areBrokenBy(match: PlayedMatch, kind: RecordKind): boolean {
    const best = this.bestsUnder(match.rules, match.category)[kind];
    return setsBests(match) && best > 0 && match.highlights[kind] > best;
  }

  #book(category: Category): RecordBook {
    return category === 'custom' ? EMPTY : this.books[category];
  }

  #change({ category }: PlayedMatch, change: (book: RecordBook) => RecordBook): Records {
    const books = changeCategory(this.books, category, change);
    return books === this.books ? this : new Records(books);
  }
}

/** Policy: a match counts only if a person played it from the start. */
function counts({ seats, isTakenOver }: PlayedMatch): boolean {
  return !isTakenOver && SIDES.some((side) => seats[side] === 'human');
}

/** Policy: bests are set only on the plain court, because arenas speed the ball up. */
function setsBests(match: PlayedMatch): boolean {
  return counts(match) && !match.isInArena;
}
