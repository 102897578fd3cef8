import type { HumanControls } from '../../application/input/HumanControls.ts';
import type { CurrentSession } from '../../application/session/CurrentSession.ts';
import type { Match } from '../../application/session/Match.ts';
import type { MatchEvents, MatchListener } from '../../application/session/MatchEvents.ts';
import { padOf } from '../../application/settings/keymap.ts';
import type { GameEvent } from '../../domain/game/index.ts';
import { opposite, type Side } from '../../domain/shared/index.ts';
import type { GamepadSlots } from './GamepadSlots.ts';

export abstract class Motors {
  /** Strength is from 0 to 1. A pad with no motors ignores it. */
  abstract shake(padId: string, strength: number, ms: number): void;
}

/** Lets players feel their own hits and misses. */
export class Rumble implements MatchListener {
  constructor(
    events: MatchEvents,
    private readonly current: CurrentSession,
    private readonly humans: HumanControls,
    private readonly gamepads: GamepadSlots,
    private readonly motors: Motors,
  ) {
    events.addListener(this);
  }

  onEvent(event: GameEvent, match: Match): void {
    if (event.type === 'hit') this.#shake(event.side, match, Math.min(0.7, 0.25 + event.rally * 0.02), 60);
    if (event.type === 'score') this.#shake(opposite(event.scorer), match, 0.9, 220);
  }

  #shake(side: Side, { setup }: Match, strength: number, ms: number): void {
    if (setup[side] !== 'human' || this.current.session?.isPlayback) return;
    for (const seat of new Set(this.humans.controlsThat('up', side, setup).map(padOf))) {
      const id = seat === undefined ? undefined : this.gamepads.inUseAt(seat);
      if (id !== undefined) this.motors.shake(id, strength, ms);
    }
  }
}
