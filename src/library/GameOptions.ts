import type { Arena, ArenaName, ArenaPlan } from '../domain/arena/index.ts';
import type { PresetName, RulesDraft } from '../domain/game/index.ts';
import type { Bot, CpuSeat, NamedBot } from '../domain/opponent/index.ts';

export type ArenaChoice = ArenaName | ArenaPlan | Arena;

export interface GameOptions {
  /** A preset's name, or rules of your own. The default is modern. */
  readonly rules?: PresetName | RulesDraft;
  /** The name of a shipped arena, a plan of your own, or an Arena. The default is the plain court. */
  readonly arena?: ArenaChoice;
  /** From 0 to 4294967295. The default is 1. */
  readonly seed?: number;
}

/** A CPU, a bot, or a bot with the name to use in errors, ratings and replays. */
export type ContenderChoice = CpuSeat | Bot | NamedBot;
