import type { Match } from '../../application/game/Match.ts';
import type { HumanControls } from '../../application/input/HumanControls.ts';
import type { CurrentSession } from '../../application/session/CurrentSession.ts';
import type { MatchEvents, MatchListener } from '../../application/session/MatchEvents.ts';
import type { GameEvent } from '../../domain/game/index.ts';
import { opposite, type Side } from '../../domain/shared/index.ts';
import type { GamepadSlots } from './GamepadSlots.ts';

export abstract class RumbleMotors {
  /** Strength is from 0 to 1. A pad with no motors ignores it. */
  abstract vibrate(padId: string, strength: number, ms: number): void;
}

/** Vibrates a player's gamepad when they hit or miss the ball. */
export class Rumble implements MatchListener {
  constructor(
    events: MatchEvents,
    private readonly current: CurrentSession,
    private readonly humans: HumanControls,
    private readonly gamepads: GamepadSlots,
    private readonly motors: RumbleMotors,
  ) {
    events.addListener(this);
  }

  onEvent(event: GameEvent, match: Match): void {
    if (event.type === 'hit') this.#vibrate(event.side, match, Math.min(0.7, 0.25 + event.rally * 0.02), 60);
    if (event.type === 'score') this.#vibrate(opposite(event.scorer), match, 0.9, 220);
  }

  #vibrate(side: Side, { setup }: Match, strength: number, ms: number): void {
    if (setup[side] !== 'human' || this.current.session?.isPlayback) return;
    for (const slot of new Set(this.humans.controlsForMove('up', side, setup).map(({ device }) => device.slot))) {
      const id = slot === undefined ? undefined : this.gamepads.padIdAt(slot);
      if (id !== undefined) this.motors.vibrate(id, strength, ms);
    }
  }
}
