import { SIDES, type PerSide } from '../shared/index.ts';

interface SeatedPlayer {
  readonly isReady: boolean;
  readonly isAway: boolean;
}

/** A match starts only when both players are ready, and both are there to play it. */
export function canStart(players: PerSide<SeatedPlayer | undefined>): boolean {
  return SIDES.every((side) => players[side]?.isReady && !players[side].isAway);
}
