import { TICKS_PER_SECOND } from '../../domain/game/index.ts';

export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;
