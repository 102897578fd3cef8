import { SIDES, type PerSide, type Side } from '../../domain/geometry/Side.ts';
import type { PresetName } from '../../domain/rules/presets.ts';
import type { Seat } from './Seat.ts';

/** What the players agree on before a match. */
export interface MatchSetup extends PerSide<Seat> {
  readonly rules: PresetName;
}

export const DEFAULT_SETUP: MatchSetup = { left: 'human', right: 'cpu-2', rules: 'modern' };

export function humansIn(setup: MatchSetup): readonly Side[] {
  return SIDES.filter((side) => setup[side] === 'human');
}

/** The side of a person who plays alone. */
export function loneHumanIn(setup: MatchSetup): Side | undefined {
  const humans = humansIn(setup);
  return humans.length === 1 ? humans[0] : undefined;
}
