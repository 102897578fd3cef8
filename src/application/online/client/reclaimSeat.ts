import type { Disconnect } from '../../../domain/signal/Signal.ts';
import type { Guest } from './Guest.ts';
import type { Timers } from './Timers.ts';

const RETRY_MS = 2000;

/**
 * Keeps asking for a seat that has moved to another tab, until the room gives any other answer than that it is in use.
 * Only the room can tell: a tab that crashes says nothing to the others. `join` gives undefined to skip a turn.
 */
export function reclaimSeat(
  timers: Timers,
  join: () => Guest | undefined,
  onAnswer: (guest: Guest) => void,
): Disconnect {
  let attempt: Guest | undefined;
  const stopAsking = timers.every(RETRY_MS, () => {
    if (attempt && !attempt.farewell) return;
    const guest = (attempt = join());
    guest?.changed.connect(() => {
      if (guest !== attempt || guest.farewell === 'replaced' || !(guest.room ?? guest.farewell)) return;
      attempt = undefined;
      stopAsking();
      onAnswer(guest);
    });
  });
  return () => {
    const unanswered = attempt;
    attempt = undefined;
    stopAsking();
    unanswered?.disconnect();
  };
}
