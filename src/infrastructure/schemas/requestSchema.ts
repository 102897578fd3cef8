import * as v from 'valibot';
import type { ToServer } from '../../application/lobby/messages.ts';
import { TARGETS } from '../../application/setup/MatchSetup.ts';
import { ARENA_NAMES } from '../../domain/arena/index.ts';
import { PRESET_NAMES } from '../../domain/game/index.ts';

export const MAX_SPARE_TOKENS = 4;

const name = v.pipe(v.string(), v.maxLength(100));
const token = v.pipe(v.string(), v.maxLength(40));
const flag = v.optional(v.boolean());

/** The JSON text of every message that a client may send to a room, apart from its intents. */
export const requestSchema: v.GenericSchema<string, ToServer> = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({
      type: v.literal('hello'),
      name,
      token: v.optional(token),
      spareTokens: v.optional(v.pipe(v.array(token), v.maxLength(MAX_SPARE_TOKENS))),
      isHidden: flag,
      onlyIfUnused: flag,
    }),
    v.object({ type: v.literal('name'), name }),
    v.object({
      type: v.literal('terms'),
      terms: v.object({
        rules: v.picklist(PRESET_NAMES),
        target: v.picklist(TARGETS),
        arena: v.optional(v.picklist(ARENA_NAMES)),
      }),
    }),
    v.object({ type: v.literal('ping'), sentAt: v.pipe(v.number(), v.finite()), isHidden: flag }),
    v.object({ type: v.picklist(['ready', 'unready', 'back', 'resync', 'resultSeen', 'watch', 'leave']) }),
  ]),
);
