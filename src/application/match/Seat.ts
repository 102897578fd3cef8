import { Random } from '../../domain/chance/Random.ts';
import type { Side } from '../../domain/geometry/Side.ts';
import { Cpu } from '../../domain/opponent/Cpu.ts';
import { LEVELS, skills, type Level } from '../../domain/opponent/levels.ts';

export type CpuSeat = `cpu-${Level}`;

/** Who plays a side. */
export type Seat = 'human' | CpuSeat;

export const CPU_SEATS: readonly CpuSeat[] = LEVELS.map((level) => `cpu-${level}` as const);

export const DEFAULT_CPU: CpuSeat = 'cpu-2';

export const SEATS: readonly Seat[] = ['human', ...CPU_SEATS];

export function levelOf(seat: CpuSeat): Level {
  return LEVELS[CPU_SEATS.indexOf(seat)]!;
}

/** Each side draws its own luck from the match's seed, so two CPUs never make the same mistakes. */
export function cpuFor(seat: CpuSeat, side: Side, seed: number): Cpu {
  const luck = seed ^ (side === 'left' ? 0x1ef7_5eed : 0x7167_5eed);
  return new Cpu(side, skills[levelOf(seat)], new Random(luck >>> 0));
}
