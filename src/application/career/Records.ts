import * as v from 'valibot';
import type { Category, Highlights } from '../../domain/career/index.ts';
import { PRESET_NAMES, type GameEvent, type PresetName } from '../../domain/game/index.ts';
import { CPU_SEATS, type CpuSeat } from '../../domain/opponent/index.ts';
import type { Notices } from '../notices/Notices.ts';
import type { LocalMatch } from '../session/LocalMatch.ts';
import type { LocalSession } from '../session/LocalSession.ts';
import { humansIn, loneHumanIn } from '../setup/MatchSetup.ts';
import { JsonFormat } from '../storage/JsonFormat.ts';
import type { TransactionalStore } from '../storage/KeyValueStore.ts';
import { StoredValue } from '../storage/StoredValue.ts';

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
export class Records extends StoredValue<v.InferOutput<typeof Schema>> {
  readonly #bestsBefore = new WeakMap<LocalMatch, Partial<Record<Category, Highlights>>>();

  constructor(store: TransactionalStore, notices: Notices, session: LocalSession) {
    super(new JsonFormat('records', 2, Schema, { ...EMPTY, assisted: EMPTY }), store, notices);
    session.happened.connect((event, match) => this.#onEvent(event, match));
  }

  #onEvent(event: GameEvent, match: LocalMatch): void {
    if (match.isTakenOver || humansIn(match.setup).length === 0) return;
    // Bests are kept point by point, so a great rally in an abandoned match still counts. Arenas speed the ball up.
    if (event.type === 'score' && !match.recording.arena) this.#keepBests(match);
    if (event.type === 'gameOver') this.#keepResult(match, event.winner === loneHumanIn(match.setup));
  }

  bestsUnder(rules: PresetName, category: Category = 'standard'): Highlights {
    return this.#bookFor(category).bests[rules] ?? NO_BESTS;
  }

  resultsAgainst(cpu: CpuSeat, category: Category = 'standard'): { won: number; lost: number } {
    return this.#bookFor(category).results[cpu] ?? { won: 0, lost: 0 };
  }

  /** A first match sets the records, and breaks none. */
  wasBrokenIn(match: LocalMatch, record: keyof Highlights): boolean {
    const before = this.#bestsBefore.get(match)?.[match.category]?.[record] ?? 0;
    return before > 0 && match.highlights[record] > before;
  }

  #bookFor(category: Category): Book {
    return { standard: this.value, assisted: this.value.assisted, custom: EMPTY }[category];
  }

  #keepBests(match: LocalMatch): void {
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

  #keepResult({ setup, category }: LocalMatch, isWin: boolean): void {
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
