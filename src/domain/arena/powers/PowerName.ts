import * as all from './all.ts';
import type { Power } from './Power.ts';

export type PowerName = keyof typeof all;

export const POWERS: Readonly<Record<PowerName, Power>> = all;
