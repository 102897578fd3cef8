import { INTENT_STEPS, type Intent } from '../../domain/game/index.ts';

// One side's intents, as runs of ticks that hold the same one. A run is a value from 0 to 32 and a length, a byte each.
// Given no place of their own, the lengths go among the values.

/** Added to a value that lasts one tick and so needs no length, as most do while a paddle gathers speed. */
const FOR_ONE_TICK = 64;
const MAX_RUN_LENGTH = 255;

export function writeRuns(intents: readonly Intent[], values: number[], lengths = values): void {
  for (let start = 0, end = 0; start < intents.length; start = end) {
    while (intents[end] === intents[start] && end - start < MAX_RUN_LENGTH) end++;
    const value = (intents[start]! + 1) * INTENT_STEPS;
    values.push(end - start === 1 ? value + FOR_ONE_TICK : value);
    if (end - start > 1) lengths.push(end - start);
  }
}

/** Stops after anything that is not a run, or that would go past the most ticks. */
export function readRuns(
  maxTicks: number,
  values: ArrayIterator<number>,
  lengths = values,
): { intents: Intent[]; isWhole: boolean } {
  const intents: Intent[] = [];
  for (const value of values) {
    const isOneTick = value >= FOR_ONE_TICK;
    const intent = (isOneTick ? value - FOR_ONE_TICK : value) / INTENT_STEPS - 1;
    const length = isOneTick ? 1 : lengths.next().value;
    if (intent > 1 || !length || intents.length + length > maxTicks) return { intents, isWhole: false };
    for (let tick = 0; tick < length; tick++) intents.push(intent);
  }
  return { intents, isWhole: true };
}
