import * as v from 'valibot';
import { ARENA_NAMES } from '../../../domain/arena/index.ts';
import { PRESET_NAMES, type Intent, type Snapshot } from '../../../domain/game/index.ts';
import type { Verdict } from '../../../domain/lobby/index.ts';
import type { PerSide, Side } from '../../../domain/shared/index.ts';
import { TARGETS } from '../../setup/MatchSetup.ts';

export const MAX_NAME_LENGTH = 16;

/** Characters that hide text or turn it round have no place in a name. */
const Name = v.pipe(
  v.string(),
  v.maxLength(100),
  v.transform((name) =>
    Array.from(name.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '').trim())
      .slice(0, MAX_NAME_LENGTH)
      .join(''),
  ),
);
const Token = v.pipe(v.string(), v.maxLength(40));
export const MAX_SPARE_TOKENS = 4;
const Terms = v.object({
  rules: v.picklist(PRESET_NAMES),
  target: v.picklist(TARGETS),
  arena: v.optional(v.picklist(ARENA_NAMES)),
});

/** All that a client may say, apart from its intents. None of it is state. */
export const Request = v.variant('type', [
  // `token` is this tab's own. The spare ones are from the same browser's other tabs, and count only without it.
  v.object({
    type: v.literal('hello'),
    name: Name,
    token: v.optional(Token),
    spareTokens: v.optional(v.pipe(v.array(Token), v.maxLength(MAX_SPARE_TOKENS))),
    isHidden: v.optional(v.boolean()),
    onlyIfUnused: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('name'), name: Name }),
  v.object({ type: v.literal('terms'), terms: Terms }),
  v.object({ type: v.literal('ping'), sentAt: v.pipe(v.number(), v.finite()), isHidden: v.optional(v.boolean()) }),
  v.object({ type: v.picklist(['ready', 'unready', 'back', 'heal', 'resultSeen', 'watch', 'leave']) }),
]);

/** What the host chooses. */
export type Terms = v.InferOutput<typeof Terms>;

export interface OwnIntents {
  readonly type: 'intents';
  /** Intents from before a pause may still be on their way after it. */
  readonly epoch: number;
  readonly from: number;
  readonly intents: readonly Intent[];
}

export type ToServer = v.InferOutput<typeof Request> | OwnIntents;

export type Hello = Extract<ToServer, { type: 'hello' }>;

export interface SeatView {
  readonly name: string;
  readonly isReady: boolean;
  readonly isAway: boolean;
  /** Its player has kept a rival waiting too long, and has not been ready since. */
  readonly isIdle?: boolean;
  /** While its player is away from a match, what is left of their grace period. */
  readonly msLeft?: number;
  /** Whether the end of that period is a forfeit. If not, the match is called off. */
  readonly canForfeit?: boolean;
  /** In a match, what is left of its player's pause allowance. */
  readonly pauseMsLeft?: number;
}

export interface Result {
  readonly how: 'played' | 'tooLong' | Verdict['how'];
  readonly winner?: Side;
  readonly score: PerSide<number>;
  /** As they were. Others may have the seats by now. */
  readonly names: PerSide<string>;
}

export interface RoomView {
  readonly type: 'room';
  readonly isPlaying: boolean;
  readonly isQuick: boolean;
  /** The server is stopping, and begins no more matches. */
  readonly isClosing: boolean;
  readonly terms: Terms;
  readonly seats: Partial<PerSide<SeatView>>;
  readonly watchers: number;
  /** Of the last match. A player who missed the end of their own is given that, even during a later match. */
  readonly result?: Result;
  /** Whoever has been seated longest. */
  readonly host?: Side;
  /** Your side in the result, if you played in it. */
  readonly playedAs?: Side;
  /** Absent for a spectator. */
  readonly you?: Side;
  readonly token?: string;
}

/** The match as the referee has it. It starts one, resumes one, lets a latecomer in, and heals a desync. */
export interface Sync {
  readonly type: 'sync';
  readonly terms: Terms;
  readonly seed: number;
  readonly epoch: number;
  readonly snapshot: Snapshot;
  readonly lastIntents: PerSide<Intent>;
  /** The tick that it is now, which is short of the snapshot's during a countdown. Absent during a pause. */
  readonly clock?: number;
}

export interface Pong {
  readonly type: 'pong';
  readonly sentAt: number;
  readonly clock?: number;
  readonly checksum?: number;
}

/** Each side's next intents, which will never change. */
export interface FinalIntents extends PerSide<readonly Intent[]> {
  readonly type: 'intents';
}

export interface WholeMatch {
  readonly type: 'replay';
  readonly terms: Terms;
  readonly seed: number;
  readonly names: PerSide<string>;
  readonly forfeitedBy?: Side;
  /** You played in it. */
  readonly isYours?: boolean;
  /** A packed FinalIntents, as base64. */
  readonly packed: string;
}

/** Why a server refuses or drops a client. After `lost` it tries again, and after `moved` it asks for another quick match. */
export type CloseReason =
  | 'lost'
  | 'gone'
  | 'full'
  | 'busy'
  | 'version'
  | 'replaced'
  | 'misbehaved'
  | 'closed'
  | 'roomUnreachable'
  | 'moved';

/**
 * Why a client is not, or is no longer, in a room. It finds out two reasons for itself: that no server answers,
 * and that the room is on another version than the site, so that a reload would not help.
 */
export type DisconnectReason = CloseReason | 'unreachable' | 'roomVersion';

export type ToClient = RoomView | Sync | Pong | FinalIntents | WholeMatch;
