import { ticksIn, type PresetName, type RulesDraft } from '../../domain/game/index.ts';
import { Field, quote } from '../../domain/shared/index.ts';
import type { ArenaChoice } from './arenaFrom.ts';

export interface GameOptions {
  /** A preset's name, or rules of your own. The default is modern. */
  readonly rules?: PresetName | RulesDraft;
  /** The name of a shipped arena, a plan of your own, or an Arena. The default is the plain court. */
  readonly arena?: ArenaChoice;
  /** From 0 to 4294967295. The default is 1. */
  readonly seed?: number;
}

export const DEFAULT_SEED = 1;

/** A match that has gone on for an hour is never going to end. */
export const DEFAULT_MAX_TICKS = ticksIn(3600);

export function checkChoice<Choice extends string>(name: string, choice: string, choices: readonly Choice[]): Choice {
  return new Field(name, choice).oneOf(choices);
}

/** An option that is misspelt, or given in place of the options, would otherwise be ignored in silence. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): Options {
  if (typeof options !== 'object' || options === null)
    throw new TypeError(`options must be an object, not ${quote(options)}`);
  for (const name of Object.keys(options)) checkChoice('an option', name, known);
  return options;
}

export function checkCount(name: string, count: number): number {
  if (Number.isInteger(count) && count >= 1) return count;
  throw new RangeError(`${name} must be a whole number from 1 up, not ${quote(count)}`);
}

/** One that is not a function would fail only at its first event, far from the mistake. */
export function checkListener(name: string, listener: unknown): void {
  if (typeof listener !== 'function') throw new TypeError(`${name} must be a function, not ${quote(listener)}`);
}
