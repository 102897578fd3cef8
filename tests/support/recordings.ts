import { Replay } from '../../src/domain/replay/index.ts';
import { playMatch } from '../../src/index.ts';

/** A short match between two CPUs. */
export function aRecording(options = {}) {
  return playMatch({ left: 'cpu-1', right: 'cpu-3', rules: 'basic', seed: 4, record: true, ...options }).recording;
}

/** The first ten ticks of one. */
export const aMoment = (seed) => new Replay(aRecording({ seed, maxTicks: 10 }));
