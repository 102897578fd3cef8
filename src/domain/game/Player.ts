import type { ReadonlyGame } from './Game.ts';
import type { Intent } from './Intent.ts';

/** Whoever holds a paddle. Asked once a tick, a person and a program answer in the same way. */
export interface Player {
  intent(game: ReadonlyGame): Intent;
}
