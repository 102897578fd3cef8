import type { LabSession } from '../../application/lab/LabSession.ts';
import type { MatchHost } from '../../application/session/MatchHost.ts';
import type { GameEvent, KeyboardDispatcher, KeyboardEvent } from '../../domain/game/index.ts';
import { Signal } from '../../domain/shared/index.ts';
import type { PaddleKeys } from './PaddleKeys.ts';

/** The oldest entries make way for new ones. */
export const MAX_ENTRIES = 300;

export interface LogEntry {
  readonly id: number;
  readonly tick: number;
  readonly event: GameEvent | KeyboardEvent;
  /** The listeners of a dispatcher in the domain, by class, in the order that they ran. */
  readonly atOnce: string[];
  /** The host's listeners. */
  readonly afterTick: string[];
}

/** What has happened in the lab's match, and who heard it. */
export class EventLog {
  readonly changed = new Signal();
  #entries: LogEntry[] = [];
  #count = 0;

  constructor(lab: LabSession, host: MatchHost, keyboard: KeyboardDispatcher, keys: PaddleKeys) {
    lab.restarted.connect(() => (this.#entries = []));

    lab.ticked.connect((events, scoreListeners) => {
      const { tick } = lab.match.game;
      // Playing on from a rewind makes a new future.
      this.#dropFrom(tick);
      for (const event of events) this.#add(tick, event, event.type === 'score' ? scoreListeners : []);
    });

    host.heard.connect((listener, event) => this.#entryFor(event)?.afterTick.push(listener.constructor.name));
    host.ticked.connect(({ game }) => lab.isOpen && this.#entries.at(-1)?.tick === game.tick && this.changed.emit());

    keyboard.heard.connect((listener, event) => {
      if (!keys.includes(event)) return;
      const entry = this.#entryFor(event) ?? this.#add(lab.match.game.tick, event, []);
      entry.atOnce.push(listener.constructor.name);
      this.changed.emit();
    });
  }

  /** The oldest first. */
  get entries(): readonly LogEntry[] {
    return this.#entries;
  }

  #entryFor(event: LogEntry['event']): LogEntry | undefined {
    return this.#entries.findLast((entry) => entry.event === event);
  }

  #add(tick: number, event: LogEntry['event'], listeners: readonly object[]): LogEntry {
    const atOnce = listeners.map((listener) => listener.constructor.name);
    const entry = { id: this.#count++, tick, event, atOnce, afterTick: [] };
    this.#entries.splice(this.#entries.findLastIndex((earlier) => earlier.tick <= tick) + 1, 0, entry);
    if (this.#entries.length > MAX_ENTRIES) this.#entries.shift();
    return entry;
  }

  #dropFrom(tick: number): void {
    while ((this.#entries.at(-1)?.tick ?? -1) >= tick) this.#entries.pop();
  }
}
