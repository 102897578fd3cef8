import type { GameEvent } from '../../../domain/game/index.ts';
import type { Rollback } from './Rollback.ts';

/** These cannot be undone once the player has seen them, so they wait until they are confirmed. */
const IRREVERSIBLE_EVENTS = new Set<GameEvent['type']>(['score', 'let', 'gameOver']);

/** A rollback may move an event by this many ticks, and it is still the same event. */
const SAME_EVENT_TICKS = 20;

interface Reported {
  readonly kind: string;
  readonly tick: number;
}

/** Reports each event once, however many times its tick is played. */
export class EventDeduplicator {
  /** Up to this tick, everything is both confirmed and reported. */
  #settledTick = 0;
  /** Events that were reported from ticks that may be played again. */
  #reported: Reported[] = [];

  constructor(private readonly rollback: Rollback) {}

  get settledTick(): number {
    return this.#settledTick;
  }

  /** The events that have not been reported yet, up to the tick that is drawn. */
  newEventsUpTo(drawnTick: number): GameEvent[] {
    const { confirmedTick, earliest } = this.rollback;
    const newEvents: GameEvent[] = [];
    const unmatched = [...this.#reported];
    const unconfirmed: Reported[] = [];

    for (let tick = Math.max(this.#settledTick, earliest) + 1; tick <= drawnTick; tick++) {
      const isConfirmed = tick <= confirmedTick;
      for (const event of this.rollback.at(tick).events) {
        if (IRREVERSIBLE_EVENTS.has(event.type) && !isConfirmed) continue;
        const kind = 'side' in event ? `${event.type} ${event.side}` : event.type;
        const earlier = unmatched.findIndex(
          (reported) => reported.kind === kind && Math.abs(reported.tick - tick) <= SAME_EVENT_TICKS,
        );
        if (earlier < 0) newEvents.push(event);
        else unmatched.splice(earlier, 1);
        if (!isConfirmed) unconfirmed.push({ kind, tick });
      }
    }

    this.#settledTick = Math.max(this.#settledTick, earliest, Math.min(drawnTick, confirmedTick));
    // An event that a rollback has undone may be restored by the next one.
    this.#reported = [...unconfirmed, ...unmatched.filter(({ tick }) => tick + SAME_EVENT_TICKS > this.#settledTick)];
    return newEvents;
  }
}
