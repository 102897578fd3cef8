import { signal } from '@preact/signals-core';
import type { InputSystem } from '../../application/input/InputSystem.ts';
import { classNameOf } from '../../application/lab/classNameOf.ts';
import type { LabSession } from '../../application/lab/LabSession.ts';
import type { MatchEvents } from '../../application/session/MatchEvents.ts';
import type { GameEvent, KeyboardEvent } from '../../domain/game/index.ts';
import type { PaddleKeys } from './PaddleKeys.ts';

/** Beyond this, the oldest entries are dropped. */
export const MAX_ENTRIES = 300;

export interface LogEntry {
  readonly id: number;
  readonly tick: number;
  readonly event: GameEvent | KeyboardEvent;
  /** The listeners of a dispatcher in the domain, by class, in the order that they ran. */
  readonly atOnce: readonly string[];
  /** The listeners of MatchEvents. */
  readonly afterTick: readonly string[];
}

/** The events of the lab's match, each with the listeners that handled it. */
export class EventLog {
  readonly #entries = signal<readonly LogEntry[]>([]);
  #count = 0;

  constructor(lab: LabSession, matchEvents: MatchEvents, keys: PaddleKeys, keyListener: InputSystem) {
    lab.restarted.connect(() => (this.#entries.value = []));
    lab.ticked.connect((events, scoreListeners) => {
      const { tick } = lab.match;
      // Playing on after a rewind replaces what came later.
      if (this.entries.some((entry) => entry.tick >= tick))
        this.#entries.value = this.entries.filter((entry) => entry.tick < tick);
      for (const event of events)
        this.#add(tick, event, event.type === 'score' ? scoreListeners : [], matchEvents.listeners);
    });
    keys.received.connect((event) => this.#add(lab.match.tick, event, [keyListener], []));
  }

  /** The oldest first. */
  get entries(): readonly LogEntry[] {
    return this.#entries.value;
  }

  #add(tick: number, event: LogEntry['event'], atOnce: readonly object[], afterTick: readonly object[]): void {
    const entry = { id: this.#count++, tick, event, atOnce: namesOf(atOnce), afterTick: namesOf(afterTick) };
    const place = this.entries.findLastIndex((earlier) => earlier.tick <= tick) + 1;
    this.#entries.value = this.entries.toSpliced(place, 0, entry).slice(-MAX_ENTRIES);
  }
}

function namesOf(listeners: readonly object[]): string[] {
  return listeners.map(({ constructor }) => classNameOf(constructor));
}
