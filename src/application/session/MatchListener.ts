import type { GameEvent } from '../../domain/game/index.ts';
import type { Match } from './Match.ts';

/** Hears each event once its tick is over, and can only look at the Game. */
export interface MatchListener {
  onEvent(event: GameEvent, match: Match): void;
}
