import { ARENA_NAMES } from '../../domain/arena/index.ts';
import { PRESET_NAMES, presets } from '../../domain/game/index.ts';
import { SEATS } from '../../domain/opponent/index.ts';
import { MAX_SEED } from '../../domain/shared/index.ts';
import { DEFAULT_SETUP, type MatchSetup } from '../setup/MatchSetup.ts';

export type Link =
  | { readonly to: 'title'; readonly problem?: string }
  | { readonly to: 'lab' }
  | { readonly to: 'room'; readonly room: string }
  | { readonly to: 'match'; readonly setup: MatchSetup; readonly seed: number | undefined };

/** The part of URLSearchParams that a link is read with. */
export interface Parameters {
  getAll(name: string): string[];
}

const MATCH_PARAMETERS = ['left', 'right', 'rules', 'seed', 'arena'];
const MAX_QUOTE_LENGTH = 24;

class BadParameter extends Error {
  constructor(name: string, value: string, reason: string) {
    const quote = value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}…` : value;
    super(`This link has ${name}=${quote}, but ${reason}.`);
  }
}

/** Other parameters are left alone: chat apps and mailers add their own to any link. */
export function readLink(parameters: Parameters): Link {
  if (parameters.getAll('learn').length > 0) return { to: 'lab' };
  const [room] = parameters.getAll('room');
  // A sentence's full stop or bracket often sticks to a link.
  if (room !== undefined) return { to: 'room', room: /[a-z\d]{1,64}/.exec(room.toLowerCase())?.[0] ?? 'none' };
  if (MATCH_PARAMETERS.every((name) => parameters.getAll(name).length === 0)) return { to: 'title' };

  try {
    const rules = choiceOf(parameters, 'rules', PRESET_NAMES) ?? DEFAULT_SETUP.rules;
    const setup = {
      left: choiceOf(parameters, 'left', SEATS) ?? DEFAULT_SETUP.left,
      right: choiceOf(parameters, 'right', SEATS) ?? DEFAULT_SETUP.right,
      rules,
      target: presets[rules].target,
      arena: choiceOf(parameters, 'arena', ARENA_NAMES),
    };
    return { to: 'match', setup, seed: seedOf(parameters) };
  } catch (error) {
    if (error instanceof BadParameter) return { to: 'title', problem: error.message };
    throw error;
  }
}

function valueOf(parameters: Parameters, name: string): string | undefined {
  const [value, rival] = new Set(parameters.getAll(name).map((text) => text.trim()));
  if (rival !== undefined) throw new BadParameter(name, rival, `it already has another ${name}`);
  return value;
}

function choiceOf<Choice extends string>(
  parameters: Parameters,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const value = valueOf(parameters, name);
  if (value === undefined) return undefined;

  const choice = choices.find((candidate) => candidate === value.toLowerCase());
  if (!choice) throw new BadParameter(name, value, `${name} must be one of ${choices.join(', ')}`);
  return choice;
}

function seedOf(parameters: Parameters): number | undefined {
  const value = valueOf(parameters, 'seed');
  if (value === undefined) return undefined;

  if (/^\d+$/.test(value) && Number(value) <= MAX_SEED) return Number(value);
  throw new BadParameter('seed', value, `seed must be a whole number from 0 to ${MAX_SEED}`);
}
