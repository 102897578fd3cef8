import { loneHumanIn, type MatchSetup } from '../../application/match/MatchSetup.ts';
import type { CpuSeat } from '../../application/match/Seat.ts';
import type { Side } from '../../domain/geometry/Side.ts';
import { presets, type PresetName } from '../../domain/rules/presets.ts';

export const CPU_NAMES: Readonly<Record<CpuSeat, string>> = {
  'cpu-1': 'Rookie',
  'cpu-2': 'Amateur',
  'cpu-3': 'Pro',
  'cpu-4': 'Master',
  'cpu-5': 'Legend',
};

export const RULES_NAMES: Readonly<Record<PresetName, string>> = { modern: 'Modern', arcade: 'Arcade', basic: 'Basic' };

export const SIDE_NAMES: Readonly<Record<Side, string>> = { left: 'Left', right: 'Right' };

const TENNIS_COURT_METRES = 23.77;

/** What the screens call whoever plays a side. */
export function nameOf(side: Side, setup: MatchSetup): string {
  const seat = setup[side];
  if (seat === 'human') return loneHumanIn(setup) ? 'You' : `Player ${side === 'left' ? 1 : 2}`;
  return setup.left === setup.right ? `${SIDE_NAMES[side]} ${CPU_NAMES[seat]}` : CPU_NAMES[seat];
}

/** "You win", but "Rookie wins". */
export function sentence(side: Side, verb: string, setup: MatchSetup): string {
  return `${nameOf(side, setup)} ${verb}${loneHumanIn(setup) === side ? '' : 's'}`;
}

/** As if the court were as long as a tennis court. */
export function inKilometresAnHour(speed: number, rules: PresetName): number {
  return Math.round((speed / presets[rules].court.width) * TENNIS_COURT_METRES * 3.6);
}
