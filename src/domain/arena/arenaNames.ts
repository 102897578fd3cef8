/** From the gentlest to the wildest. */
export const ARENA_NAMES = ['pillars', 'slipstream', 'hourglass', 'wormholes', 'crystals', 'pinball'] as const;

export type ArenaName = (typeof ARENA_NAMES)[number];
