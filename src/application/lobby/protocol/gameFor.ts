import type { Arena } from '../../../domain/arena/index.ts';
import { createRules, Game, presets, TICKS_PER_SECOND } from '../../../domain/game/index.ts';
import type { Terms } from './messages.ts';

export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;

/** Finds a shipped arena, without making it afresh for every game. */
export type ArenaNamed = (name: NonNullable<Terms['arena']>) => Arena | undefined;

/** The same Game, for the referee and for every client. */
export function gameFor({ rules, target, arena }: Terms, seed: number, arenaNamed: ArenaNamed): Game {
  return new Game(createRules({ ...presets[rules], target }), seed, { arena: arena && arenaNamed(arena) });
}
