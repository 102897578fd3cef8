import type { MatchProgress, ParticipantId } from '../../domain/lobby/index.ts';
import type { Side } from '../../domain/shared/index.ts';
import type { CloseReason, PackedMatch, PlayerIntents, PongMessage, ToClient } from './messages.ts';

/** Port: the server's end of a connection to one client. */
export interface ClientConnection {
  readonly id: ParticipantId;
  send(message: ToClient): void;
  close(reason: CloseReason): void;
}

/** Port: plays one match on the server from the players' intents, and streams it to its subscribers. */
export interface ServerNetcode {
  readonly progress: MatchProgress;
  subscribe(client: ClientConnection, side: Side | undefined, now: number): void;
  unsubscribe(id: ParticipantId): void;
  resync(id: ParticipantId, now: number): void;
  statusFor(id: ParticipantId, now: number): Pick<PongMessage, 'clock' | 'checksum'>;
  receiveIntents(side: Side, intents: PlayerIntents, now: number): void;
  markActive(side: Side, now: number): void;
  /** Returns the sides whose players have stopped sending, although their connections may be open. */
  update(now: number): Side[];
  pause(now: number): void;
  resume(now: number): void;
  finish(): PackedMatch;
}
