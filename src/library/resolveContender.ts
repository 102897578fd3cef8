import * as v from 'valibot';
import { CPU_SEATS, type Contender, type CpuSeat, type NamedBot } from '../domain/opponent/index.ts';
import { parse } from '../infrastructure/schemas/parse.ts';
import type { ContenderChoice } from './GameOptions.ts';

const ContenderSchema = v.custom<ContenderChoice>(
  (choice) =>
    CPU_SEATS.includes(choice as CpuSeat) || typeof ((choice as NamedBot | null)?.bot ?? choice) === 'function',
  `a bot or one of ${CPU_SEATS.join(', ')}`,
);

/** Checks a contender, and gives every bot a name: the one in `{ name, bot }`, its function's, or the default. */
export function resolveContender(input: unknown, field: string, defaultName = 'bot'): Contender {
  const choice = parse(ContenderSchema, input, field);
  if (typeof choice === 'string') return choice;
  const bot = typeof choice === 'function' ? choice : choice.bot;
  return { name: choice.name || defaultName, bot };
}
