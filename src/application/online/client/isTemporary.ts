import type { Farewell } from '../protocol/messages.ts';

/** The same request may succeed later. */
export function isTemporary(why: Farewell): boolean {
  return why === 'unreachable' || why === 'roomUnreachable' || why === 'busy';
}
