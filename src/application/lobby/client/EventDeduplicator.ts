import type { GameEvent } from '../../../domain/game/index.ts';
import type { Rollback } from './Rollback.ts';

/** These cannot be taken back once they are told, so they wait until they are confirmed. */
const VERDICTS = new Set<GameEvent['type']>(['score', 'let', 'gameOver']);

/** A rollback may move an event by this many ticks, and it is still the same event. */
const SAME_EVENT_TICKS = 20;

interface Told {
  readonly kind: string;
  readonly tick: number;
}

/** Tells each event once, however many times its tick is played. */
export class EventDeduplicator {
  /** Up to this tick, everything is both confirmed and told. */
  #settled = 0;
  /** Told, from ticks that may be played again. */
  #told: Told[] = [];

  constructor(private readonly rollback: Rollback) {}

  get settled(): number {
    return this.#settled;
  }

  /** What is new in the ticks that have been shown. */
  newsUpTo(shown: number): GameEvent[] {
    const { confirmedTick, earliest } = this.rollback;
    const news: GameEvent[] = [];
    const unmatched = [...this.#told];
    const stillOpen: Told[] = [];

    for (let tick = Math.max(this.#settled, earliest) + 1; tick <= shown; tick++) {
      const isConfirmed = tick <= confirmedTick;
      for (const event of this.rollback.at(tick).events) {
        if (VERDICTS.has(event.type) && !isConfirmed) continue;
        const kind = 'side' in event ? `${event.type} ${event.side}` : event.type;
        const earlier = unmatched.findIndex(
          (told) => told.kind === kind && Math.abs(told.tick - tick) <= SAME_EVENT_TICKS,
        );
        if (earlier < 0) news.push(event);
        else unmatched.splice(earlier, 1);
        if (!isConfirmed) stillOpen.push({ kind, tick });
      }
    }

    this.#settled = Math.max(this.#settled, earliest, Math.min(shown, confirmedTick));
    // An event that a rollback has undone may yet be brought back by the next.
    this.#told = [...stillOpen, ...unmatched.filter(({ tick }) => tick + SAME_EVENT_TICKS > this.#settled)];
    return news;
  }
}
