import type { Intent, Snapshot } from '../../domain/game/index.ts';
import type { JoinRequest, RemovalReason, RoomResult, RoomView, Terms } from '../../domain/lobby/index.ts';
import type { PerSide } from '../../domain/shared/index.ts';

/** Raise this after any change to these messages or their encoding. It is part of the game's version. */
export const PROTOCOL_VERSION = 3;

/** A client sends only requests and intents, never state. */
export type ToServer =
  | ({ readonly type: 'hello' } & JoinRequest)
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'terms'; readonly terms: Terms }
  | { readonly type: 'ping'; readonly sentAt: number; readonly isHidden?: boolean }
  | { readonly type: 'ready' | 'unready' | 'back' | 'resync' | 'resultSeen' | 'watch' | 'leave' }
  | PlayerIntents;

export type ToClient = ({ readonly type: 'room' } & RoomView) | ReplayMessage | NetcodeMessage;

export type NetcodeMessage = SyncMessage | PongMessage | ConfirmedIntents;

export interface PlayerIntents {
  readonly type: 'intents';
  /** Counts pauses, because intents from before a pause may arrive after it. */
  readonly epoch: number;
  /** The tick of the first intent. */
  readonly from: number;
  readonly intents: readonly Intent[];
}

/** Each side's next intents, which will never change. */
export interface ConfirmedIntents extends PerSide<readonly Intent[]> {
  readonly type: 'intents';
}

/** The server's state of the match. It is sent at a start, a pause, a late join and after a checksum mismatch. */
export interface SyncMessage {
  readonly type: 'sync';
  readonly terms: Terms;
  readonly seed: number;
  readonly epoch: number;
  readonly snapshot: Snapshot;
  readonly lastIntents: PerSide<Intent>;
  /** The server's time in ticks. It is behind the snapshot during a countdown, and undefined during a pause. */
  readonly clock?: number;
}

export interface PongMessage {
  readonly type: 'pong';
  readonly sentAt: number;
  readonly clock?: number;
  readonly checksum?: number;
}

/** All that decided a finished match. Only the netcode can read its packed intents. */
export interface PackedMatch {
  readonly terms: Terms;
  readonly seed: number;
  readonly packedIntents: string;
}

export interface ReplayMessage extends PackedMatch {
  readonly type: 'replay';
  readonly result: RoomResult;
  /** The receiver played in it. */
  readonly isOwn: boolean;
}

/** Why a server refuses or drops a client. After `lost` it reconnects, and after `moved` it asks for another quick match. */
export type CloseReason =
  | RemovalReason
  | 'lost'
  | 'gone'
  | 'busy'
  | 'version'
  | 'misbehaved'
  | 'roomUnreachable'
  | 'moved';

/** A client adds two reasons: no server answers, or the room has another version than the site, so a reload cannot help. */
export type DisconnectReason = CloseReason | 'unreachable' | 'roomVersion';

/** The same request may succeed later. */
export function isTemporary(reason: DisconnectReason): boolean {
  return reason === 'unreachable' || reason === 'roomUnreachable' || reason === 'busy';
}
