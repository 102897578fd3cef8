import type { Disconnect } from '../../../domain/shared/index.ts';
import type { RoomClient } from './RoomClient.ts';
import type { Timers } from './Timers.ts';

const RETRY_MS = 2000;

/**
 * Keeps asking for a seat that has moved to another tab, until the room gives any other answer than that it is in use.
 * Only the room can tell: a tab that crashes says nothing to the others. `join` gives undefined to skip a turn.
 */
export function reclaimSeat(
  timers: Timers,
  join: () => RoomClient | undefined,
  onAnswer: (client: RoomClient) => void,
): Disconnect {
  let attempt: RoomClient | undefined;
  const stopAsking = timers.every(RETRY_MS, () => {
    if (attempt && !attempt.disconnectReason) return;
    const client = (attempt = join());
    client?.changed.connect(() => {
      if (client !== attempt || client.disconnectReason === 'replaced' || !(client.room ?? client.disconnectReason))
        return;
      attempt = undefined;
      stopAsking();
      onAnswer(client);
    });
  });
  return () => {
    const unanswered = attempt;
    attempt = undefined;
    stopAsking();
    unanswered?.disconnect();
  };
}
