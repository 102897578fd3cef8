import type { PerSide, Side } from '../shared/index.ts';
import type { RoomResult } from './RoomResults.ts';
import type { Terms } from './Terms.ts';

/** Read model: a room as one participant sees it. */
export interface RoomView {
  readonly isPlaying: boolean;
  readonly isQuick: boolean;
  /** The server is stopping, and starts no more matches. */
  readonly isClosing: boolean;
  readonly terms: Terms;
  readonly seats: Partial<PerSide<SeatView>>;
  readonly spectators: number;
  readonly host?: Side;
  /** Undefined for a spectator. */
  readonly you?: Side;
  readonly token?: string;
  /** The latest match's result. A player who missed the end of their own gets that instead, even during a later match. */
  readonly result?: RoomResult;
  /** Your side in the result, if you played in it. */
  readonly playedAs?: Side;
}

export interface SeatView {
  readonly name: string;
  readonly isReady: boolean;
  readonly isAway: boolean;
  readonly isIdle?: boolean;
  /** Given while its player is away from a match. */
  readonly graceMsLeft?: number;
  /** Whether the end of the grace period is a forfeit. If not, the match is called off. */
  readonly canForfeit?: boolean;
  readonly pauseMsLeft?: number;
}

/** A quick room that is still waiting for its second player. */
export function isSeekingRival({ isQuick, result, seats }: RoomView): boolean {
  return isQuick && !result && !(seats.left && seats.right);
}
