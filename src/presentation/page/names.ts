import type { Match } from '../../application/match/Match.ts';
import { loneHumanIn, type MatchSetup } from '../../application/match/MatchSetup.ts';
import { SEATS, type CpuSeat } from '../../application/match/Seat.ts';
import { TICKS_PER_SECOND } from '../../domain/game/time.ts';
import { perSide, type PerSide, type Side } from '../../domain/geometry/Side.ts';
import { presets, type PresetName } from '../../domain/rules/presets.ts';

export const CPU_NAMES: Readonly<Record<CpuSeat, string>> = {
  'cpu-1': 'Rookie',
  'cpu-2': 'Amateur',
  'cpu-3': 'Pro',
  'cpu-4': 'Master',
  'cpu-5': 'Legend',
  adaptive: 'Adaptive',
};

export const RULES_NAMES: Readonly<Record<PresetName, string>> = { modern: 'Modern', arcade: 'Arcade', basic: 'Basic' };

export const SIDE_NAMES: Readonly<Record<Side, string>> = { left: 'Left', right: 'Right' };

/** Of a player, and of a gamepad. */
export const SIDE_NUMBERS: PerSide<number> = { left: 1, right: 2 };

const LONGEST_NAME = 16;
const TENNIS_COURT_METRES = 23.77;

/** What the screens call whoever plays a side. */
export function nameOf(side: Side, setup: MatchSetup): string {
  if (setup.recordedPlayers) return recordedNameOf(side, setup.recordedPlayers);
  const seat = setup[side];
  if (seat === 'remote') return setup.names?.[side] || `Player ${SIDE_NUMBERS[side]}`;
  if (seat === 'human') return loneHumanIn(setup) ? 'You' : `Player ${SIDE_NUMBERS[side]}`;
  return setup.left === setup.right ? `${SIDE_NAMES[side]} ${CPU_NAMES[seat]}` : CPU_NAMES[seat];
}

export function scoreOf({ game, setup }: Match): { score: PerSide<number>; names: PerSide<string> } {
  return { score: perSide((side) => game.scoreBoard.scoreOf(side)), names: perSide((side) => nameOf(side, setup)) };
}

/** Whoever watches a replay may not be who played it, so nobody in one is "You". */
export function recordedNameOf(side: Side, players: PerSide<string>): string {
  const seat = SEATS.find((known) => known === players[side]);
  const areAlike = players.left === players.right;
  if (seat === 'human') return areAlike ? `Player ${SIDE_NUMBERS[side]}` : 'Player';
  return seat ? CPU_NAMES[seat] : (players[side].split(/[/\\]/).at(-1) ?? '').slice(0, LONGEST_NAME);
}

/** Such as 4:05, or 1:04:05. */
export function durationOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0'))
    .join(':');
}

/** "You win", but "Rookie wins". */
export function sentence(side: Side, verb: string, setup: MatchSetup): string {
  return `${nameOf(side, setup)} ${verb}${loneHumanIn(setup) === side && !setup.recordedPlayers ? '' : 's'}`;
}

/** As if the court were as long as a tennis court. */
export function inKilometresAnHour(speed: number, rules: PresetName): number {
  return Math.round((speed / presets[rules].court.width) * TENNIS_COURT_METRES * 3.6);
}
