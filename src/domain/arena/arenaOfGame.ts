import type { Game, ReadonlyGame } from '../game/index.ts';
import type { Side } from '../shared/index.ts';
import type { Arena } from './Arena.ts';
import type { ArenaCourt } from './ArenaCourt.ts';
import type { PowerName } from './powers/PowerName.ts';
import type { PowerUps } from './PowerUps.ts';

// The game knows an arena only as a CourtFactory and a Court. Arena and ArenaCourt are the only ones with state.
// These are casts because `instanceof` would add both classes to the download for the plain court.

/** The arena that a game is played in, or undefined on the plain court. */
export function arenaOf(game: ReadonlyGame): Arena | undefined {
  return game.arena as Arena | undefined;
}

/** The powers on the pickup spots and those that each side holds, or undefined on the plain court. */
export function powerUpsOf(game: ReadonlyGame): Pick<PowerUps, 'offers' | 'held'> | undefined {
  return (game.court as Partial<ArenaCourt>).powerUps;
}

/** Gives a side a power, as if it had just collected it. The game must be in an arena. */
export function grantPower(game: Game, side: Side, name: PowerName): void {
  (game.court as ArenaCourt).powerUps.grant(side, name);
}
