import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import * as v from 'valibot';
import type { ConfirmedIntents, ToClient, ToServer } from '../../application/lobby/messages.ts';
import type { Intent } from '../../domain/game/index.ts';
import { perSide, type PerSide } from '../../domain/shared/index.ts';
import { requestSchema } from '../schemas/requestSchema.ts';
import { readRuns, writeRuns } from './intentRuns.ts';

// Intents are sent many times a second, so they are binary. Every other message is JSON, which starts with "{".
//   To the server:  INTENTS, the epoch, the first tick in three bytes, and runs.
//   To a client:    INTENTS, left's runs, SEPARATOR, and right's runs.

const INTENTS = 1;

/** Not a run, so reading stops there. */
const SEPARATOR = 255;

export const MAX_REQUEST_BYTES = 512;
const MAX_TICKS_PER_MESSAGE = 240;

export function encodeToServer(message: ToServer): Uint8Array {
  if (message.type !== 'intents') return strToU8(JSON.stringify(message));
  const { epoch, from, intents } = message;
  const bytes = [INTENTS, epoch, from >> 16, from >> 8, from];
  writeRuns(intents, bytes);
  return Uint8Array.from(bytes);
}

/** Undefined for anything that the game would not send. */
export function decodeToServer(bytes: Uint8Array): ToServer | undefined {
  if (bytes.length > MAX_REQUEST_BYTES) return undefined;
  if (bytes[0] !== INTENTS) {
    const request = v.safeParse(requestSchema, strFromU8(bytes));
    return request.success ? request.output : undefined;
  }

  const { intents, isValid } = readRuns(MAX_TICKS_PER_MESSAGE, bytes.subarray(5).values());
  if (!isValid || intents.length === 0) return undefined;
  return { type: 'intents', epoch: bytes[1]!, from: (bytes[2]! << 16) | (bytes[3]! << 8) | bytes[4]!, intents };
}

export function encodeToClient(message: ToClient): Uint8Array {
  if (message.type !== 'intents') return strToU8(JSON.stringify(message));
  const bytes = [INTENTS];
  writeRuns(message.left, bytes);
  bytes.push(SEPARATOR);
  writeRuns(message.right, bytes);
  return Uint8Array.from(bytes);
}

export function decodeToClient(bytes: Uint8Array): ToClient {
  if (bytes[0] !== INTENTS) return JSON.parse(strFromU8(bytes)) as ToClient;
  const runs = bytes.subarray(1).values();
  return { type: 'intents', left: readRuns(Infinity, runs).intents, right: readRuns(Infinity, runs).intents };
}

/** A whole match's intents, as compressed text. */
export function packIntents(intents: PerSide<readonly Intent[]>): string {
  return fromUint8Array(deflateSync(encodeToClient({ type: 'intents', ...intents }), { level: 1 }));
}

export function unpackIntents(text: string): PerSide<Intent[]> {
  const intents = decodeToClient(inflateSync(toUint8Array(text))) as ConfirmedIntents;
  return perSide((side) => [...intents[side]]);
}
