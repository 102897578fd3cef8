import * as v from 'valibot';
import type { Intent, Player } from '../domain/game/index.ts';
import { contenderPlayer, type LearningEpisode, type StepResult } from '../domain/opponent/index.ts';
import { perSide, type PerSide } from '../domain/shared/index.ts';
import { guardedNumber, parse } from '../infrastructure/schemas/parse.ts';
import { EpisodeSequence } from './EpisodeSequence.ts';
import type { ContenderChoice, GameOptions } from './GameOptions.ts';
import { aCount, GAME_OPTIONS, MAX_TICKS_OPTION, optionsOf } from './optionSchemas.ts';
import { resolveContender } from './resolveContender.ts';

export interface EpisodeOptions extends Pick<GameOptions, 'rules' | 'arena'> {
  /** Used by the first `reset`, if that is given no seed. With neither, each environment plays different episodes. */
  readonly seed?: number;
  /** Ticks that each action is held for. The default is 4. */
  readonly frameSkip?: number;
  /** An episode is truncated after this many ticks. The default is an hour of play. */
  readonly maxTicks?: number;
}

/** Gymnasium's Box: an array of numbers that all have the same bounds. */
export interface Space {
  readonly shape: readonly number[];
  readonly low: number;
  readonly high: number;
}

/** A reinforcement learning environment, after Gymnasium's. An episode is a match. */
export interface Environment<Action, Reset, Result> {
  /** For each agent. */
  readonly observationSpace: Space;
  readonly actionSpace: Space;
  reset(seed?: number): Reset;
  step(action: Action): Result;
}

type ResetResult = Pick<StepResult, 'observation' | 'info'>;

/** Every field has a value for each side, as in PettingZoo's parallel environments. */
type ForBoth<Result> = { readonly [Key in keyof Result]: PerSide<Result[Key]> };

const EPISODE_OPTIONS = {
  ...GAME_OPTIONS,
  seed: v.optional(guardedNumber),
  frameSkip: v.optional(aCount, 4),
  maxTicks: MAX_TICKS_OPTION,
};
const DuelSchema = optionsOf(EPISODE_OPTIONS);
const EnvironmentSchema = optionsOf({ ...EPISODE_OPTIONS, opponent: v.optional(v.unknown(), 'cpu-1') });

/** One agent, on the left, against a CPU or a bot. */
export function createEnvironment(
  options: EpisodeOptions & { readonly opponent?: ContenderChoice } = {},
): Environment<Intent, ResetResult, StepResult> {
  const settings = parse(EnvironmentSchema, options, 'options');
  const opponent = resolveContender(settings.opponent, 'opponent');
  const episodes = new EpisodeSequence(settings);
  let rival = holding(0);

  return {
    ...createSpaces(),
    reset(seed) {
      const episode = episodes.startNext(seed);
      rival = contenderPlayer(opponent, 'right', episodes.seed);
      const { observation, info } = episode.resultFor('left');
      return { observation, info };
    },
    step: (action) => episodes.step(holding(action), rival).resultFor('left'),
  };
}

/** Two agents. Each sees itself on the left, so one policy can play both. */
export function createDuel(
  options: EpisodeOptions = {},
): Environment<PerSide<Intent>, ForBoth<ResetResult>, ForBoth<StepResult>> {
  const episodes = new EpisodeSequence(parse(DuelSchema, options, 'options'));

  return {
    ...createSpaces(),
    reset(seed) {
      const { observation, info } = resultForBoth(episodes.startNext(seed));
      return { observation, info };
    },
    step: ({ left, right }) => resultForBoth(episodes.step(holding(left), holding(right))),
  };
}

/** Each environment gets its own copies, because a wrapper may change them. */
function createSpaces(): Record<'observationSpace' | 'actionSpace', Space> {
  return { observationSpace: { shape: [6], low: -1, high: 1 }, actionSpace: { shape: [], low: -1, high: 1 } };
}

function holding(intent: Intent): Player {
  return { intent: () => intent };
}

function resultForBoth(episode: LearningEpisode): ForBoth<StepResult> {
  const results = perSide((side) => episode.resultFor(side));
  const both = <Key extends keyof StepResult>(key: Key): PerSide<StepResult[Key]> =>
    perSide((side) => results[side][key]);
  return {
    observation: both('observation'),
    reward: both('reward'),
    terminated: both('terminated'),
    truncated: both('truncated'),
    info: both('info'),
  };
}
