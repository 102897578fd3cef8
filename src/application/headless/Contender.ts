import type { Player } from '../../domain/game/index.ts';
import { CPU_SEATS, cpuFor, type CpuSeat } from '../../domain/opponent/index.ts';
import { quote, type Side } from '../../domain/shared/index.ts';
import { botPlayer, type Bot } from './Bot.ts';

/** Anyone who can play with no screen: a CPU, a bot, or a bot with the name to use in errors and replays. */
export type Contender = CpuSeat | Bot | { readonly name: string; readonly bot: Bot };

export function nameOfContender(contender: Contender, ifNameless = 'bot'): string {
  if (typeof contender === 'string') return contender;
  return contender.name || ifNameless;
}

/** Gives the bot or the CPU's seat. */
export function checkContender(name: string, contender: Contender): Bot | CpuSeat {
  const bot = typeof contender === 'object' ? contender?.bot : contender;
  if (typeof bot === 'function' || CPU_SEATS.includes(bot)) return bot;
  throw new TypeError(`${name} must be a bot or one of ${CPU_SEATS.join(', ')}, not ${quote(contender)}`);
}

export function playerFor(contender: Contender, side: Side, seed: number): Player {
  const bot = checkContender(side, contender);
  return typeof bot === 'string' ? cpuFor(bot, side, seed) : botPlayer(bot, nameOfContender(contender), side);
}
