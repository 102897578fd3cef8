import type { Intent } from '../game/Intent.ts';
import type { VisibleGame } from '../game/VisibleGame.ts';

/** Whoever holds a paddle. Asked once a tick, a person and a program answer in the same way. */
export interface Player {
  intent(game: VisibleGame): Intent;
}
