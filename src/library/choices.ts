import * as v from 'valibot';
import { Arena, ARENA_NAMES, arenaPlans, flawsOf, type ArenaName, type ArenaPlan } from '../domain/arena/index.ts';
import { PRESET_NAMES, presets, type PresetName, type Rules, type RulesDraft } from '../domain/game/index.ts';
import { CPU_SEATS, type Bot, type Contender, type CpuSeat, type NamedBot } from '../domain/opponent/index.ts';
import { oneOf, parse } from '../infrastructure/schemas/parse.ts';
import { parsePlan } from '../infrastructure/schemas/parsePlan.ts';
import { parseRules } from '../infrastructure/schemas/parseRules.ts';

// Turns a caller's choice of rules, arena or contender, by name or as plain data, into the domain's object.

export type ArenaChoice = ArenaName | ArenaPlan | Arena;

/** A CPU, a bot, or a bot with the name to use in errors, ratings and replays. */
export type ContenderChoice = CpuSeat | Bot | NamedBot;

export interface GameOptions {
  /** A preset's name, or rules of your own. The default is modern. */
  readonly rules?: PresetName | RulesDraft;
  /** The name of a shipped arena, a plan of your own, or an Arena. The default is the plain court. */
  readonly arena?: ArenaChoice;
  /** From 0 to 4294967295. The default is 1. */
  readonly seed?: number;
}

const PresetNameSchema = oneOf(PRESET_NAMES);
const ArenaNameSchema = oneOf(ARENA_NAMES);
const ContenderSchema = v.custom<ContenderChoice>(
  (choice) =>
    CPU_SEATS.includes(choice as CpuSeat) || typeof ((choice as NamedBot | null)?.bot ?? choice) === 'function',
  `a bot or one of ${CPU_SEATS.join(', ')}`,
);

export function resolveRules(choice: unknown = 'modern'): Rules {
  return typeof choice === 'string' ? presets[parse(PresetNameSchema, choice, 'rules')] : parseRules(choice);
}

/** Checks rules of your own, and returns a frozen copy. Throws a RangeError that names the first wrong field. */
export const createCheckedRules: (draft: RulesDraft) => Rules = parseRules;

/** Building an Arena takes longer than a match, so do it once for a series. */
export function resolveArena(choice: unknown): Arena | undefined {
  if (choice === undefined || choice instanceof Arena) return choice;
  const arena = new Arena(resolvePlan(choice));

  // The shipped arenas are known to be playable.
  const [flaw] = typeof choice === 'string' ? [] : flawsOf(arena);
  if (flaw) throw new RangeError(`the arena cannot be played: ${flaw.what}, at x ${flaw.at.x}, y ${flaw.at.y}`);
  return arena;
}

export function resolvePlan(choice: unknown): ArenaPlan {
  if (typeof choice === 'string') return arenaPlans[parse(ArenaNameSchema, choice, 'arena')];
  return choice instanceof Arena ? choice.plan : parsePlan(choice);
}

/** Checks a contender, and gives every bot a name: the one in `{ name, bot }`, its function's, or the default. */
export function resolveContender(input: unknown, field: string, defaultName = 'bot'): Contender {
  const choice = parse(ContenderSchema, input, field);
  if (typeof choice === 'string') return choice;
  const bot = typeof choice === 'function' ? choice : choice.bot;
  return { name: choice.name || defaultName, bot };
}
