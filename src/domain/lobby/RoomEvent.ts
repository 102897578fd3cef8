import type { Side } from '../shared/index.ts';
import type { ParticipantId } from './Participant.ts';
import type { FinishedMatch } from './RoomResults.ts';
import type { Terms } from './Terms.ts';

/** Everything that can happen in a room. */
export type RoomEvent =
  | { readonly type: 'participantJoined' | 'participantDisconnected'; readonly id: ParticipantId }
  | { readonly type: 'participantRemoved'; readonly id: ParticipantId; readonly reason: RemovalReason }
  | { readonly type: 'seatChanged'; readonly side: Side }
  | { readonly type: 'termsChanged' | 'matchStarted'; readonly terms: Terms }
  | { readonly type: 'matchPaused' | 'matchResumed' | 'roomClosing' }
  | { readonly type: 'matchEnded'; readonly match: FinishedMatch }
  | { readonly type: 'matchShown'; readonly id: ParticipantId; readonly side: Side | undefined }
  | {
      readonly type: 'resultShown';
      readonly id: ParticipantId;
      readonly match: FinishedMatch;
      readonly isOwn: boolean;
    };

/** The room is full, another tab has the player's seat, or the participant chose to leave. */
export type RemovalReason = 'full' | 'replaced' | 'closed';
