import type { GameEvent } from './GameEvent.ts';

const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);

/** Collects the events of the current tick. */
export class EventQueue {
  #events = NO_EVENTS;

  get pending(): readonly GameEvent[] {
    return this.#events;
  }

  record(event: GameEvent): void {
    this.#events = [...this.#events, event];
  }

  /** Returns the events and empties the queue. */
  pullEvents(): readonly GameEvent[] {
    const events = this.#events;
    this.#events = NO_EVENTS;
    return events;
  }
}
