import type { ReadonlyGame } from './Game.ts';
import type { Intent } from './Intent.ts';

/** Controls a paddle: a person, a CPU or a bot. It is asked for an intent once in each tick. */
export interface Player {
  intent(game: ReadonlyGame): Intent;
}
