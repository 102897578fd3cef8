import * as v from 'valibot';
import type { Category } from '../../domain/career/category.ts';
import type { GameEvent } from '../../domain/game/GameEvent.ts';
import { PRESET_NAMES, type PresetName } from '../../domain/rules/presets.ts';
import type { Highlights } from '../match/Highlights.ts';
import type { Match } from '../match/Match.ts';
import type { MatchHost } from '../match/MatchHost.ts';
import type { MatchListener } from '../match/MatchListener.ts';
import { humansIn, loneHumanIn } from '../match/MatchSetup.ts';
import { CPU_SEATS, type CpuSeat } from '../match/Seat.ts';
import type { Notices } from '../screens/Notices.ts';
import { Format } from './Format.ts';
import type { SharedShelf } from './Shelf.ts';
import { Stored } from './Stored.ts';

const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const Book = v.object({
  bests: v.record(v.picklist(PRESET_NAMES), v.object({ longestRally: Amount, topSpeed: Amount })),
  results: v.record(v.picklist(CPU_SEATS), v.object({ won: Amount, lost: Amount })),
});

type Book = v.InferOutput<typeof Book>;

const EMPTY: Book = { bests: {}, results: {} };
const NO_BESTS: Highlights = { longestRally: 0, topSpeed: 0 };

/** Version 1 had no `assisted`. */
const Schema = v.object({ ...Book.entries, assisted: v.optional(Book, EMPTY) });

/** The best that people have done under each set of rules, and how they have fared against each CPU. */
export class Records extends Stored<v.InferOutput<typeof Schema>> implements MatchListener {
  readonly #bestsBefore = new WeakMap<Match, Partial<Record<Category, Highlights>>>();

  constructor(shelf: SharedShelf, notices: Notices, host: MatchHost) {
    super(new Format('records', 2, Schema, { ...EMPTY, assisted: EMPTY }), shelf, notices);
    host.addListener(this);
  }

  onEvent(event: GameEvent, match: Match): void {
    if (match.kind !== 'fresh' || humansIn(match.setup).length === 0) return;
    // Bests are kept point by point, so a great rally in an abandoned match still counts. Arenas speed the ball up.
    if (event.type === 'score' && !match.game.arena) this.#keepBests(match);
    if (event.type === 'gameOver') this.#keepResult(match, event.winner === loneHumanIn(match.setup));
  }

  bestsUnder(rules: PresetName, category: Category = 'standard'): Highlights {
    return this.#bookFor(category).bests[rules] ?? NO_BESTS;
  }

  resultsAgainst(cpu: CpuSeat, category: Category = 'standard'): { won: number; lost: number } {
    return this.#bookFor(category).results[cpu] ?? { won: 0, lost: 0 };
  }

  /** A first match sets the records, and breaks none. */
  wasBrokenIn(match: Match, record: keyof Highlights): boolean {
    const before = this.#bestsBefore.get(match)?.[match.category]?.[record] ?? 0;
    return before > 0 && match.highlights[record] > before;
  }

  #bookFor(category: Category): Book {
    return { standard: this.value, assisted: this.value.assisted, custom: EMPTY }[category];
  }

  #keepBests(match: Match): void {
    const { highlights, setup, category } = match;
    this.#bestsBefore.set(match, {
      [category]: this.bestsUnder(setup.rules, category),
      ...this.#bestsBefore.get(match),
    });

    this.#changeBook(category, (book) => {
      const bests = book.bests[setup.rules] ?? NO_BESTS;
      const longestRally = Math.max(bests.longestRally, highlights.longestRally);
      const topSpeed = Math.max(bests.topSpeed, highlights.topSpeed);
      return { ...book, bests: { ...book.bests, [setup.rules]: { longestRally, topSpeed } } };
    });
  }

  #keepResult({ setup, category }: Match, isWin: boolean): void {
    const cpu = CPU_SEATS.find((seat) => seat === setup.left || seat === setup.right);
    if (!cpu) return;

    this.#changeBook(category, (book) => {
      const { won = 0, lost = 0 } = book.results[cpu] ?? {};
      return { ...book, results: { ...book.results, [cpu]: isWin ? { won: won + 1, lost } : { won, lost: lost + 1 } } };
    });
  }

  #changeBook(category: Category, change: (book: Book) => Book): void {
    if (category === 'standard') void this.change((records) => ({ ...records, ...change(records) }));
    if (category === 'assisted') void this.change((records) => ({ ...records, assisted: change(records.assisted) }));
  }
}
