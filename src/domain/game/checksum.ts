import type { Snapshot } from './Snapshot.ts';
import { Status } from './Status.ts';

/** A 32-bit fingerprint (FNV-1a) of every bit of a snapshot: equal games give equal checksums. */
export function checksumOf({ status, tick, random, ball, paddles, score }: Snapshot): number {
  const numbers = [
    [Object.values(Status).indexOf(status), tick, random],
    [ball.x, ball.y, ball.vx, ball.vy, ball.ticksToServe, ball.ticksUntouched, ball.rally],
    [paddles.left, paddles.right, score.left, score.right],
  ].flat();

  const bytes = new DataView(new ArrayBuffer(8));
  let hash = 0x811c_9dc5;
  for (const number of numbers) {
    // Adding 0 turns -0 into 0, as a trip through JSON does.
    bytes.setFloat64(0, number + 0);
    for (let index = 0; index < 8; index++) hash = Math.imul(hash ^ bytes.getUint8(index), 0x0100_0193);
  }
  return hash >>> 0;
}
