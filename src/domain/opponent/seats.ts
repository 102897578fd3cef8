import { Random, type Side } from '../shared/index.ts';
import { adaptiveSkill } from './adaptiveSkill.ts';
import { Cpu } from './Cpu.ts';
import { LEVELS, skills, type Level } from './levels.ts';

export type CpuSeat = `cpu-${Level}` | 'adaptive';

/** Who plays a side on this device. */
export type Seat = 'human' | CpuSeat;

export const CPU_SEATS: readonly CpuSeat[] = [...LEVELS.map((level) => `cpu-${level}` as const), 'adaptive'];

export const DEFAULT_CPU: CpuSeat = 'cpu-1';

export const SEATS: readonly Seat[] = ['human', ...CPU_SEATS];

/** The adaptive CPU has no level of its own. */
export function levelOf(seat: CpuSeat): Level | undefined {
  return LEVELS[CPU_SEATS.indexOf(seat)];
}

/** Each side derives its own seed from the match's, so two CPUs never make the same mistakes. */
export function cpuFor(seat: CpuSeat, side: Side, seed: number): Cpu {
  const level = levelOf(seat);
  const ownSeed = seed ^ (side === 'left' ? 0x1ef7_5eed : 0x7167_5eed);
  return new Cpu(side, level ? () => skills[level] : adaptiveSkill(side), new Random(ownSeed >>> 0));
}
