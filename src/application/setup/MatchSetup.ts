import type { PresetName } from '../../domain/game/index.ts';
import { DEFAULT_CPU, type Seat } from '../../domain/opponent/index.ts';
import type { Recording } from '../../domain/replay/index.ts';
import { SIDES, type PerSide, type Side } from '../../domain/shared/index.ts';

export type RecordedPlayers = Pick<Recording, 'players'> & Partial<Pick<Recording, 'online'>>;

/** What the players agree on before a match. */
export interface MatchSetup extends PerSide<Seat | 'remote'> {
  readonly rules: PresetName;
  readonly target: number;
  /** An arena's id. With none, the plain court. */
  readonly arena?: string;
  /** In practice no score is shown or announced. */
  readonly isPractice?: boolean;
  /** Online, what the players call themselves. */
  readonly names?: PerSide<string>;
  /** In a replay, who played. */
  readonly recorded?: RecordedPlayers;
}

export const TARGETS = [3, 5, 7, 11, 15, 21];

/** With nobody on another device. */
export type LocalSetup = MatchSetup & PerSide<Seat>;

export const DEFAULT_SETUP: LocalSetup = { left: 'human', right: DEFAULT_CPU, rules: 'modern', target: 11 };

export function humansIn(setup: MatchSetup): readonly Side[] {
  return SIDES.filter((side) => setup[side] === 'human');
}

/** The side of a person who plays alone. */
export function loneHumanIn(setup: MatchSetup): Side | undefined {
  if (setup.left === setup.right) return undefined;
  return SIDES.find((side) => setup[side] === 'human');
}
