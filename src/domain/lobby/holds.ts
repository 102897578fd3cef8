/** How long a player may be away from a match before it is decided without them. */
export const GRACE_MS = 30_000;

/** How long a room keeps a result for a player who has not seen it. */
export const RESULT_HOLD_MS = 10 * 60_000;

/** On a phone, going off to send the link can cut the host's connection for minutes. */
const HOST_HOLD_MS = 10 * 60_000;

/** How long a seat is kept for a player who loses their connection between matches. */
export function seatHoldMs({ isAlone, isQuick }: { isAlone: boolean; isQuick: boolean }): number {
  return isAlone && !isQuick ? HOST_HOLD_MS : GRACE_MS;
}

/** How long a player may be away between matches before a visitor who is waiting gets their seat. */
export function awayHoldMs({ isHost, isQuick }: { isHost: boolean; isQuick: boolean }): number {
  return isHost && !isQuick ? HOST_HOLD_MS : GRACE_MS;
}
