import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { Request, type ToClient, type ToServer } from '../../application/lobby/protocol/messages.ts';
import { readRuns, writeRuns } from './intentRuns.ts';

// Intents go many times a second, as bytes. Anything else is rare and goes as JSON, which starts with "{".
//   To the server:  INTENTS, the epoch, the first tick in three bytes, and runs.
//   To a client:    INTENTS, left's runs, BETWEEN_SIDES, and right's runs.

const INTENTS = 1;

/** Not a run, so reading stops there. */
const BETWEEN_SIDES = 255;

export const MAX_REQUEST_BYTES = 512;
const MAX_TICKS_AT_ONCE = 240;

export function toServer(message: ToServer): Uint8Array {
  if (message.type !== 'intents') return strToU8(JSON.stringify(message));
  const { epoch, from, intents } = message;
  const bytes = [INTENTS, epoch, from >> 16, from >> 8, from];
  writeRuns(intents, bytes);
  return Uint8Array.from(bytes);
}

/** Undefined for anything that a true client would not send. */
export function fromClient(bytes: Uint8Array): ToServer | undefined {
  if (bytes.length > MAX_REQUEST_BYTES) return undefined;
  if (bytes[0] !== INTENTS) {
    const request = v.safeParse(v.pipe(v.string(), v.parseJson(), Request), strFromU8(bytes));
    return request.success ? request.output : undefined;
  }

  const { intents, isWhole } = readRuns(MAX_TICKS_AT_ONCE, bytes.subarray(5).values());
  if (!isWhole || intents.length === 0) return undefined;
  return { type: 'intents', epoch: bytes[1]!, from: (bytes[2]! << 16) | (bytes[3]! << 8) | bytes[4]!, intents };
}

export function toClient(message: ToClient): Uint8Array {
  if (message.type !== 'intents') return strToU8(JSON.stringify(message));
  const bytes = [INTENTS];
  writeRuns(message.left, bytes);
  bytes.push(BETWEEN_SIDES);
  writeRuns(message.right, bytes);
  return Uint8Array.from(bytes);
}

export function fromServer(bytes: Uint8Array): ToClient {
  if (bytes[0] !== INTENTS) return JSON.parse(strFromU8(bytes)) as ToClient;
  const runs = bytes.subarray(1).values();
  return { type: 'intents', left: readRuns(Infinity, runs).intents, right: readRuns(Infinity, runs).intents };
}
