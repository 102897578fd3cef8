import type { ArenaName } from '../arena/index.ts';
import type { CpuSeat } from '../opponent/index.ts';

/** Value object: one match of the campaign. With no arena, it is on the plain court. */
export interface Rung {
  readonly rival: CpuSeat;
  readonly arena?: ArenaName;
}

/** The campaign goes up through the five CPU levels and across the arenas. A player may skip any rung. */
export const RUNGS: readonly Rung[] = [
  { rival: 'cpu-1' },
  { rival: 'cpu-1', arena: 'pillars' },
  { rival: 'cpu-2', arena: 'slipstream' },
  { rival: 'cpu-2', arena: 'hourglass' },
  { rival: 'cpu-3', arena: 'wormholes' },
  { rival: 'cpu-4', arena: 'crystals' },
  { rival: 'cpu-5', arena: 'pinball' },
];

export const CAMPAIGN_RULES = { rules: 'modern', target: 5 } as const;

/** Policy: a win leads to the next rung, if there is one. Rungs are numbered from 0. */
export function rungAfter(rung: number, isWon: boolean): number | undefined {
  return isWon && rung + 1 < RUNGS.length ? rung + 1 : undefined;
}
