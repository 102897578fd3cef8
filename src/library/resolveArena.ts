import { Arena, ARENA_NAMES, arenaPlans, flawsOf, type ArenaPlan } from '../domain/arena/index.ts';
import { oneOf, parse } from '../infrastructure/schemas/parse.ts';
import { parsePlan } from '../infrastructure/schemas/parsePlan.ts';

const ArenaNameSchema = oneOf(ARENA_NAMES);

/** Turns an arena's name or plan into an Arena. That takes longer than a match, so do it once for a series. */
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
