import type { Snapshot } from './Snapshot.ts';
import { Status } from './Status.ts';

/**
 * A hash of a game's state. Stored replays hold these, so what is hashed, and its order, must never change.
 * Paddle lengths are left out: they follow from the rules and the arena's state.
 */
export function checksumOf({ status, tick, random, ball, paddles, score, arena }: Snapshot): number {
  const numbers = [Object.values(Status).indexOf(status), tick, random];
  numbers.push(ball.x, ball.y, ball.vx, ball.vy, ball.ticksToServe, ball.ticksUntouched, ball.rally);
  numbers.push(paddles.left, paddles.right, score.left, score.right);
  if (arena) for (const character of JSON.stringify(arena)) numbers.push(character.charCodeAt(0));

  const bytes = new DataView(new ArrayBuffer(numbers.length * 8));
  // Adding 0 turns -0 into 0, as JSON does.
  numbers.forEach((number, index) => bytes.setFloat64(index * 8, number + 0));
  return fingerprint(new Uint8Array(bytes.buffer));
}

/** The 32-bit FNV-1a hash. */
export function fingerprint(bytes: Uint8Array): number {
  let hash = 0x811c_9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x0100_0193);
  return hash >>> 0;
}
