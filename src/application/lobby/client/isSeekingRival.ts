import type { RoomView } from '../protocol/messages.ts';

/** A quick match that is still waiting for its second player. */
export function isSeekingRival({ isQuick, result, seats }: RoomView): boolean {
  return isQuick && !result && !(seats.left && seats.right);
}
