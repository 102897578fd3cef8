import { INTENT_STEPS, type Intent } from '../../domain/game/index.ts';

// Run-length encoding of one side's intents. A run is a value from 0 to 32 and a length in ticks, one byte each.
// If no separate list is given for the lengths, each follows its value.

/** Added to the value of a one-tick run, which then has no length byte. Most runs are that short while a paddle accelerates. */
const ONE_TICK_FLAG = 64;
const MAX_RUN_LENGTH = 255;

export function writeRuns(intents: readonly Intent[], values: number[], lengths = values): void {
  for (let start = 0, end = 0; start < intents.length; start = end) {
    while (intents[end] === intents[start] && end - start < MAX_RUN_LENGTH) end++;
    const value = (intents[start]! + 1) * INTENT_STEPS;
    values.push(end - start === 1 ? value + ONE_TICK_FLAG : value);
    if (end - start > 1) lengths.push(end - start);
  }
}

/** Stops, with `isValid` false, after a byte that is not a run or a run that would pass `maxTicks`. */
export function readRuns(
  maxTicks: number,
  values: ArrayIterator<number>,
  lengths = values,
): { intents: Intent[]; isValid: boolean } {
  const intents: Intent[] = [];
  for (const value of values) {
    const isOneTick = value >= ONE_TICK_FLAG;
    const intent = (isOneTick ? value - ONE_TICK_FLAG : value) / INTENT_STEPS - 1;
    const length = isOneTick ? 1 : lengths.next().value;
    if (intent > 1 || !length || intents.length + length > maxTicks) return { intents, isValid: false };
    for (let tick = 0; tick < length; tick++) intents.push(intent);
  }
  return { intents, isValid: true };
}
