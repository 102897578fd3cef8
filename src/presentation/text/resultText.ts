import type { Match } from '../../application/game/Match.ts';
import { loneHumanIn, type MatchSetup } from '../../application/setup/MatchSetup.ts';
import { perSide, type PerSide, type Side } from '../../domain/shared/index.ts';
import { nameOf } from './names.ts';

export function scoreOf({ game, setup }: Match): { score: PerSide<number>; names: PerSide<string> } {
  return { score: perSide((side) => game.scoreBoard.scoreOf(side)), names: perSide((side) => nameOf(side, setup)) };
}

/** "You win", but "Rookie wins". */
export function sentence(side: Side, verb: string, setup: MatchSetup): string {
  return `${nameOf(side, setup)} ${verb}${loneHumanIn(setup) === side && !setup.recorded ? '' : 's'}`;
}
