import { checkPlan } from '../../domain/arena/checkPlan.ts';
import { fingerprint } from '../../domain/game/checksum.ts';

/** The same for every copy of an arena's plan. Stored arenas' ids are made from it. */
export function fingerprintOf(plan: unknown): number {
  return fingerprint(Uint8Array.from(JSON.stringify(checkPlan(plan)), (character) => character.charCodeAt(0)));
}
