import { fingerprint } from '../game/index.ts';
import type { ArenaPlan } from './ArenaPlan.ts';
import { checkPlan } from './checkPlan.ts';

/** The same for every copy of an arena's plan. Stored arenas' ids are made from it. */
export function planFingerprint(plan: ArenaPlan): number {
  return fingerprint(Uint8Array.from(JSON.stringify(checkPlan(plan)), (character) => character.charCodeAt(0)));
}
