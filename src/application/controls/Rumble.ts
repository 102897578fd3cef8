import type { GameEvent } from '../../domain/game/GameEvent.ts';
import { opposite, type Side } from '../../domain/geometry/Side.ts';
import type { Match } from '../match/Match.ts';
import type { MatchHost } from '../match/MatchHost.ts';
import type { MatchListener } from '../match/MatchListener.ts';
import type { Gamepads } from './Gamepads.ts';
import type { Humans } from './Humans.ts';
import { padOf } from './keymap.ts';

export abstract class Motors {
  /** Strength is from 0 to 1. A pad with no motors ignores it. */
  abstract shake(padId: string, strength: number, ms: number): void;
}

/** Lets players feel their own hits and misses. */
export class Rumble implements MatchListener {
  constructor(
    host: MatchHost,
    private readonly humans: Humans,
    private readonly gamepads: Gamepads,
    private readonly motors: Motors,
  ) {
    host.addListener(this);
  }

  onEvent(event: GameEvent, match: Match): void {
    if (event.type === 'hit') this.#shake(event.side, match, Math.min(0.7, 0.25 + event.rally * 0.02), 60);
    if (event.type === 'score') this.#shake(opposite(event.scorer), match, 0.9, 220);
  }

  #shake(side: Side, { setup, kind }: Match, strength: number, ms: number): void {
    if (setup[side] !== 'human' || kind === 'replay') return;
    for (const seat of new Set(this.humans.controlsThat('up', side, setup).map(padOf))) {
      const id = seat === undefined ? undefined : this.gamepads.inUseAt(seat);
      if (id !== undefined) this.motors.shake(id, strength, ms);
    }
  }
}
