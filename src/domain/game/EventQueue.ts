import type { GameEvent } from './GameEvent.ts';

const NOTHING: readonly GameEvent[] = Object.freeze([]);

/** What has happened so far in this tick. */
export class EventQueue {
  #events = NOTHING;

  get page(): readonly GameEvent[] {
    return this.#events;
  }

  record(event: GameEvent): void {
    this.#events = [...this.#events, event];
  }

  /** Hands the events over and starts a clean page. */
  pullEvents(): readonly GameEvent[] {
    const events = this.#events;
    this.#events = NOTHING;
    return events;
  }
}
