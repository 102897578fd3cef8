export { Cpu } from './Cpu.ts';
export { Hand } from './Hand.ts';
export { CPU_SEATS, cpuFor, DEFAULT_CPU, levelOf, SEATS, type CpuSeat, type Seat } from './seats.ts';
export { simulateShot } from './simulateShot.ts';
