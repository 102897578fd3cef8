import { INTENT_STEPS, type Intent } from '../../domain/game/Intent.ts';
import { altered } from './envelope.ts';

// One side's intents, as runs of ticks that hold the same one. What was held and for how long are
// kept apart, because each packs far better among its own kind.

/** Added to a value that lasts one tick and so needs no length, as most do while a paddle gathers speed. */
const FOR_ONE_TICK = 64;
const LONGEST_RUN = 255;

export function toRuns(intents: readonly Intent[]): [values: Uint8Array, lengths: Uint8Array] {
  const values: number[] = [];
  const lengths: number[] = [];
  for (let start = 0, end = 0; start < intents.length; start = end) {
    while (intents[end] === intents[start] && end - start < LONGEST_RUN) end++;
    const value = (intents[start]! + 1) * INTENT_STEPS;
    values.push(end - start === 1 ? value + FOR_ONE_TICK : value);
    if (end - start > 1) lengths.push(end - start);
  }
  return [Uint8Array.from(values), Uint8Array.from(lengths)];
}

export function fromRuns(values: Uint8Array, lengths: Uint8Array, ticks: number): Intent[] {
  const intents: Intent[] = [];
  let lengthsUsed = 0;
  for (const value of values) {
    const isOneTick = value >= FOR_ONE_TICK;
    const intent = (isOneTick ? value - FOR_ONE_TICK : value) / INTENT_STEPS - 1;
    const length = isOneTick ? 1 : lengths[lengthsUsed++];
    if (intent > 1 || !length || intents.length + length > ticks)
      throw altered(`its intents go wrong at tick ${intents.length}`);
    for (let tick = 0; tick < length; tick++) intents.push(intent);
  }
  if (intents.length < ticks) throw altered(`its intents stop at tick ${intents.length}`);
  return intents;
}
