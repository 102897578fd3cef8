import type { Arena } from '../../../domain/arena/Arena.ts';
import { Game } from '../../../domain/game/Game.ts';
import { TICKS_PER_SECOND } from '../../../domain/game/time.ts';
import { createRules } from '../../../domain/rules/createRules.ts';
import { presets } from '../../../domain/rules/presets.ts';
import type { Terms } from './messages.ts';

export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;

/** Finds a shipped arena, without making it afresh for every game. */
export type ArenaNamed = (name: NonNullable<Terms['arena']>) => Arena | undefined;

/** The same Game, for the referee and for every client. */
export function gameFor({ rules, target, arena }: Terms, seed: number, arenaNamed: ArenaNamed): Game {
  return new Game(createRules({ ...presets[rules], target }), seed, { arena: arena && arenaNamed(arena) });
}
