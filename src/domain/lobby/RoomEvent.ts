import type { Side } from '../shared/index.ts';
import type { FinishedMatch } from './RoomResults.ts';
import type { Terms } from './Terms.ts';
import type { VisitorId } from './Visitor.ts';

/** Everything that can happen in a room. */
export type RoomEvent =
  | { readonly type: 'visitorJoined' | 'visitorDisconnected'; readonly id: VisitorId }
  | { readonly type: 'visitorRemoved'; readonly id: VisitorId; readonly reason: RemovalReason }
  | { readonly type: 'seatChanged'; readonly side: Side }
  | { readonly type: 'termsChanged' | 'matchStarted'; readonly terms: Terms }
  | { readonly type: 'matchPaused' | 'matchResumed' | 'roomClosing' }
  | { readonly type: 'matchEnded'; readonly match: FinishedMatch }
  | { readonly type: 'matchShown'; readonly id: VisitorId; readonly side: Side | undefined }
  | { readonly type: 'resultShown'; readonly id: VisitorId; readonly match: FinishedMatch; readonly isOwn: boolean };

/** The room is full, another tab has the player's seat, or the visitor chose to leave. */
export type RemovalReason = 'full' | 'replaced' | 'closed';
