import type { Intent } from './Intent.ts';
import type { ReadonlyGame } from './ReadonlyGame.ts';

/** Whoever holds a paddle. Asked once a tick, a person and a program answer in the same way. */
export interface Player {
  intent(game: ReadonlyGame): Intent;
}
