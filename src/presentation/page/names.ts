import { loneHumanIn, type MatchSetup } from '../../application/match/MatchSetup.ts';
import { levelOf } from '../../application/match/Seat.ts';
import type { Side } from '../../domain/geometry/Side.ts';

/** What the screens call whoever plays a side. */
export function nameOf(side: Side, setup: MatchSetup): string {
  const seat = setup[side];
  if (seat === 'human') return loneHumanIn(setup) ? 'You' : `Player ${side === 'left' ? 1 : 2}`;
  return setup.left === setup.right ? `CPU ${levelOf(seat)}${side === 'left' ? 'a' : 'b'}` : `CPU ${levelOf(seat)}`;
}

/** "You win", but "CPU 2 wins". */
export function sentence(side: Side, verb: string, setup: MatchSetup): string {
  return `${nameOf(side, setup)} ${verb}${loneHumanIn(setup) === side ? '' : 's'}`;
}
