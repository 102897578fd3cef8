export { BotError, describeValue, viewFrom, type Bot, type NamedBot } from './Bot.ts';
export { contenderName, contenderPlayer, type Contender } from './Contender.ts';
export { Cpu } from './Cpu.ts';
export { Ladder, type Rating } from './Ladder.ts';
export { LearningEpisode, type Observation, type StepInfo, type StepResult } from './LearningEpisode.ts';
export { CPU_SEATS, cpuFor, DEFAULT_CPU, levelOf, SEATS, type CpuSeat, type Seat } from './seats.ts';
export { simulateShot } from './simulateShot.ts';
export { Steering } from './Steering.ts';
