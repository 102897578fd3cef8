import type { DisconnectReason } from '../protocol/messages.ts';

/** The same request may succeed later. */
export function isTemporary(why: DisconnectReason): boolean {
  return why === 'unreachable' || why === 'roomUnreachable' || why === 'busy';
}
