import * as v from 'valibot';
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

const Schema = v.object({
  bests: v.record(v.picklist(PRESET_NAMES), v.object({ longestRally: Amount, topSpeed: Amount })),
  results: v.record(v.picklist(CPU_SEATS), v.object({ won: Amount, lost: Amount })),
});

const NO_BESTS: Highlights = { longestRally: 0, topSpeed: 0 };

/** The best that people have done under each set of rules, and how they have fared against each CPU. */
export class Records extends Stored<v.InferOutput<typeof Schema>> implements MatchListener {
  readonly #bestsBefore = new WeakMap<Match, Highlights>();

  constructor(shelf: SharedShelf, notices: Notices, host: MatchHost) {
    super(new Format('records', 1, Schema, { bests: {}, results: {} }), shelf, notices);
    host.addListener(this);
  }

  onEvent(event: GameEvent, match: Match): void {
    if (match.kind !== 'fresh' || humansIn(match.setup).length === 0) return;
    // Bests are kept point by point, so a great rally in an abandoned match still counts. Arenas speed the ball up.
    if (event.type === 'score' && !match.game.arena) this.#keepBests(match);
    if (event.type === 'gameOver') this.#keepResult(match, event.winner === loneHumanIn(match.setup));
  }

  bestsUnder(rules: PresetName, records = this.value): Highlights {
    return records.bests[rules] ?? NO_BESTS;
  }

  resultsAgainst(cpu: CpuSeat, records = this.value): { won: number; lost: number } {
    return records.results[cpu] ?? { won: 0, lost: 0 };
  }

  /** A first match sets the records, and breaks none. */
  wasBrokenIn(match: Match, record: keyof Highlights): boolean {
    const before = this.#bestsBefore.get(match)?.[record] ?? 0;
    return before > 0 && match.highlights[record] > before;
  }

  #keepBests(match: Match): void {
    const { highlights, setup } = match;
    if (!this.#bestsBefore.has(match)) this.#bestsBefore.set(match, this.bestsUnder(setup.rules));

    void this.change((records) => {
      const bests = this.bestsUnder(setup.rules, records);
      const longestRally = Math.max(bests.longestRally, highlights.longestRally);
      const topSpeed = Math.max(bests.topSpeed, highlights.topSpeed);
      return { ...records, bests: { ...records.bests, [setup.rules]: { longestRally, topSpeed } } };
    });
  }

  #keepResult({ setup }: Match, isWin: boolean): void {
    const cpu = CPU_SEATS.find((seat) => seat === setup.left || seat === setup.right);
    if (!cpu) return;

    void this.change((records) => {
      const { won, lost } = this.resultsAgainst(cpu, records);
      const results = isWin ? { won: won + 1, lost } : { won, lost: lost + 1 };
      return { ...records, results: { ...records.results, [cpu]: results } };
    });
  }
}
