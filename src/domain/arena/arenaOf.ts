import type { ReadonlyGame } from '../game/index.ts';
import type { Arena } from './Arena.ts';

/** The arena that a game is played in, or undefined on the plain court. */
export function arenaOf(game: ReadonlyGame): Arena | undefined {
  return game.arena;
}

/** What lies on the pickup spots and what each side holds, or undefined on the plain court. */
export function powerUpsOf(game: ReadonlyGame): ReadonlyGame['powerUps'] {
  return game.powerUps;
}
