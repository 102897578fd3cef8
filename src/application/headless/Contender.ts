import type { Side } from '../../domain/geometry/Side.ts';
import type { Player } from '../../domain/loop/Player.ts';
import { quote } from '../../domain/rules/quote.ts';
import { CPU_SEATS, cpuFor, type CpuSeat } from '../match/Seat.ts';
import { botPlayer, type Bot } from './Bot.ts';

/** Anyone who can play with no screen: a CPU, a bot, or a bot with the name to use in errors and replays. */
export type Contender = CpuSeat | Bot | { readonly name: string; readonly bot: Bot };

export function nameOfContender(contender: Contender, ifNameless = 'bot'): string {
  if (typeof contender === 'string') return contender;
  return contender.name || ifNameless;
}

export function playerFor(contender: Contender, side: Side, seed: number): Player {
  const bot = typeof contender === 'object' ? contender?.bot : contender;
  if (typeof bot === 'function') return botPlayer(bot, nameOfContender(contender), side);
  if (CPU_SEATS.includes(bot)) return cpuFor(bot, side, seed);
  throw new TypeError(`${side} must be a bot or one of ${CPU_SEATS.join(', ')}, not ${quote(contender)}`);
}
