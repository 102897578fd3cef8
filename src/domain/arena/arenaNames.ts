/** From the easiest to the hardest. */
export const ARENA_NAMES = ['pillars', 'slipstream', 'hourglass', 'wormholes', 'crystals', 'pinball'] as const;

export type ArenaName = (typeof ARENA_NAMES)[number];
