import type { Player } from '../game/index.ts';
import type { Side } from '../shared/index.ts';
import { botPlayer, type NamedBot } from './Bot.ts';
import { cpuFor, type CpuSeat } from './seats.ts';

/** A player that needs no person: a CPU or a bot. */
export type Contender = CpuSeat | NamedBot;

export function contenderName(contender: Contender): string {
  return typeof contender === 'string' ? contender : contender.name;
}

/** Each match needs a new player, because both CPUs and bots remember earlier ticks. */
export function contenderPlayer(contender: Contender, side: Side, seed: number): Player {
  return typeof contender === 'string' ? cpuFor(contender, side, seed) : botPlayer(contender, side);
}
