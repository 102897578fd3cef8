import { effect } from '@preact/signals-core';
import type { GameEvent } from '../../domain/game/index.ts';
import { Signal } from '../../domain/shared/index.ts';
import type { Match } from '../game/Match.ts';
import type { CurrentSession } from './CurrentSession.ts';

/** Gets each event after its tick is over, and can only read the Game. */
export interface MatchListener {
  onEvent(event: GameEvent, match: Match): void;
}

/** Publishes the domain events of whichever match is on the court, for sound, effects and the like. */
export class MatchEvents {
  /** Emitted after the listeners have had a tick's events. */
  readonly ticked = new Signal<[match: Match, events: readonly GameEvent[]]>();
  readonly listeners: MatchListener[] = [];

  constructor(current: CurrentSession) {
    effect(() => {
      const { match } = current;
      return match?.ticked.connect((events) => {
        for (const event of events) for (const listener of this.listeners) listener.onEvent(event, match);
        this.ticked.emit(match, events);
      });
    });
  }

  addListener(listener: MatchListener): void {
    this.listeners.push(listener);
  }
}
