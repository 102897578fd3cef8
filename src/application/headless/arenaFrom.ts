import { Arena, ARENA_NAMES, arenaPlans, flawsOf, type ArenaName, type ArenaPlan } from '../../domain/arena/index.ts';
import { Field } from '../../domain/shared/index.ts';
import { parsePlan } from '../../infrastructure/schemas/parsePlan.ts';

export type ArenaChoice = ArenaName | ArenaPlan | Arena;

/** Making an arena takes far longer than a match in it, so a caller with many matches makes it once. */
export function arenaFrom(choice: ArenaChoice | undefined): Arena | undefined {
  if (choice === undefined || choice instanceof Arena) return choice;
  if (typeof choice === 'string') return new Arena(planFrom(choice));

  const arena = new Arena(parsePlan(choice));
  const [flaw] = flawsOf(arena);
  if (flaw) throw new RangeError(`the arena cannot be played: ${flaw.what}, at x ${flaw.at.x}, y ${flaw.at.y}`);
  return arena;
}

export function planFrom(choice: ArenaChoice): ArenaPlan {
  if (typeof choice === 'string') return arenaPlans[new Field('arena', choice).oneOf(ARENA_NAMES)];
  return choice instanceof Arena ? choice.plan : choice;
}
