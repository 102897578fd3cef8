import type { Match } from '../../application/game/Match.ts';
import { loneHumanIn, type MatchSetup, type RecordedPlayers } from '../../application/setup/MatchSetup.ts';
import type { PresetName } from '../../domain/game/index.ts';
import { CPU_SEATS, type CpuSeat } from '../../domain/opponent/index.ts';
import type { PerSide, Side } from '../../domain/shared/index.ts';

export const CPU_NAMES: Readonly<Record<CpuSeat, string>> = {
  'cpu-1': 'Rookie',
  'cpu-2': 'Amateur',
  'cpu-3': 'Pro',
  'cpu-4': 'Master',
  'cpu-5': 'Legend',
  adaptive: 'Auto',
};

export const RULES_NAMES: Readonly<Record<PresetName, string>> = { modern: 'Modern', arcade: 'Arcade', basic: 'Basic' };

export const SIDE_NAMES: Readonly<Record<Side, string>> = { left: 'Left', right: 'Right' };

/** Of a player, and of a gamepad. */
export const SIDE_NUMBERS: PerSide<number> = { left: 1, right: 2 };

const MAX_NAME_LENGTH = 16;

/** What the screens call whoever plays a side. */
export function nameOf(side: Side, setup: MatchSetup): string {
  if (setup.recorded) return recordedNameOf(side, setup.recorded);
  const seat = setup[side];
  if (seat === 'remote') return setup.names?.[side] || `Player ${SIDE_NUMBERS[side]}`;
  if (seat === 'human') return loneHumanIn(setup) ? 'You' : `Player ${SIDE_NUMBERS[side]}`;
  return setup.left === setup.right ? `${SIDE_NAMES[side]} ${CPU_NAMES[seat]}` : CPU_NAMES[seat];
}

/** Whoever watches a replay may not be who played it, so nobody in one is "You". */
export function recordedNameOf(side: Side, { players, online }: RecordedPlayers): string {
  const name = players[side];
  if (name === 'human') return players.left === players.right ? `Player ${SIDE_NUMBERS[side]}` : 'Player';
  const cpu = !online && CPU_SEATS.find((seat) => seat === name);
  // The command line names a bot by the path of its file.
  const shown = cpu ? CPU_NAMES[cpu] : name.replace(/^.*[/\\](?=.+\.[cm]?[jt]s$)/, '');
  return Array.from(shown).slice(0, MAX_NAME_LENGTH).join('');
}

export function describeMatch({ setup, game }: Match): string {
  return `${nameOf('left', setup)} against ${nameOf('right', setup)}, first to ${game.rules.target}`;
}
