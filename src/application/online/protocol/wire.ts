import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { INTENT_STEPS, type Intent } from '../../../domain/game/Intent.ts';
import { Request, type ToClient, type ToServer } from './messages.ts';

// Intents go many times a second, as bytes. Anything else is rare and goes as JSON, which starts with "{".
//   To the server:  INTENTS, the epoch, the first tick in three bytes, and runs.
//   To a client:    INTENTS, left's runs, BETWEEN_SIDES, and right's runs.
// A run is an intent from 0 to 32, and then how many ticks it lasts. With ONE_TICK added, it needs no count.

const INTENTS = 1;
const ONE_TICK = 64;
const BETWEEN_SIDES = 255;

export const LARGEST_REQUEST = 512;
const MOST_TICKS_AT_ONCE = 240;

export function toServer(message: ToServer): Uint8Array {
  if (message.type !== 'intents') return strToU8(JSON.stringify(message));
  const { epoch, from, intents } = message;
  return Uint8Array.from([INTENTS, epoch, from >> 16, from >> 8, from, ...runsOf(intents)]);
}

/** Undefined for anything that a true client would not send. */
export function fromClient(bytes: Uint8Array): ToServer | undefined {
  if (bytes.length > LARGEST_REQUEST) return undefined;
  if (bytes[0] !== INTENTS) {
    const request = v.safeParse(v.pipe(v.string(), v.parseJson(), Request), strFromU8(bytes), { abortEarly: true });
    return request.success ? request.output : undefined;
  }

  const intents: Intent[] = [];
  if (bytes.length < 6 || readRuns(bytes, 5, intents, MOST_TICKS_AT_ONCE) !== bytes.length) return undefined;
  return { type: 'intents', epoch: bytes[1]!, from: (bytes[2]! << 16) | (bytes[3]! << 8) | bytes[4]!, intents };
}

export function toClient(message: ToClient): Uint8Array {
  if (message.type !== 'intents') return strToU8(JSON.stringify(message));
  return Uint8Array.from([INTENTS, ...runsOf(message.left), BETWEEN_SIDES, ...runsOf(message.right)]);
}

export function fromServer(bytes: Uint8Array): ToClient {
  if (bytes[0] !== INTENTS) return JSON.parse(strFromU8(bytes)) as ToClient;
  const [left, right]: [Intent[], Intent[]] = [[], []];
  readRuns(bytes, readRuns(bytes, 1, left, Infinity) + 1, right, Infinity);
  return { type: 'intents', left, right };
}

function runsOf(intents: readonly Intent[]): number[] {
  const bytes: number[] = [];
  for (let start = 0, end = 0; start < intents.length; start = end) {
    while (intents[end] === intents[start] && end - start < 255) end++;
    const value = (intents[start]! + 1) * INTENT_STEPS;
    if (end - start === 1) bytes.push(value + ONE_TICK);
    else bytes.push(value, end - start);
  }
  return bytes;
}

/** Reads until something is not a run, and gives the place where it stopped. */
function readRuns(bytes: Uint8Array, start: number, intents: Intent[], most: number): number {
  let at = start;
  while (at < bytes.length) {
    const isOneTick = bytes[at]! >= ONE_TICK;
    const intent = (bytes[at]! - (isOneTick ? ONE_TICK : 0)) / INTENT_STEPS - 1;
    const ticks = isOneTick ? 1 : bytes[at + 1];
    if (intent > 1 || !ticks || intents.length + ticks > most) break;
    for (let tick = 0; tick < ticks; tick++) intents.push(intent);
    at += isOneTick ? 1 : 2;
  }
  return at;
}
