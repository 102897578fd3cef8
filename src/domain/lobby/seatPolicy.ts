import { GRACE_MS } from './forfeitPolicy.ts';

// Policy: how long a player keeps a seat between matches.

/** How long a player may keep a rival waiting for a match to start, before they count as idle. */
export const MAX_IDLE_MS = 15_000;

/** On a phone, switching apps to send the link can disconnect the host for minutes. */
const HOST_RESERVATION_MS = 10 * 60_000;

/** How long a seat stays reserved for a player whose connection has closed. */
export function reservationMs(room: { isQuick: boolean; hasRival: boolean; hasHadMatch: boolean }): number {
  if (room.hasRival) return GRACE_MS;
  if (!room.isQuick) return HOST_RESERVATION_MS;
  // A stranger must not be paired with somebody who has gone.
  return room.hasHadMatch ? GRACE_MS : 0;
}

/** How long a player may be away before a spectator who is present gets their seat. */
export function maxAwayMs({ isHost, isQuick }: { isHost: boolean; isQuick: boolean }): number {
  return isHost && !isQuick ? HOST_RESERVATION_MS : GRACE_MS;
}
