import * as v from 'valibot';
import { Game, type Intent, type Player } from '../domain/game/index.ts';
import { contenderPlayer, LearningEpisode, type StepResult } from '../domain/opponent/index.ts';
import { MAX_SEED, perSide, Random, type PerSide } from '../domain/shared/index.ts';
import { convertedBy, guardedNumber, parse } from '../infrastructure/schemas/parse.ts';
import { resolveContender, type ContenderChoice, type GameOptions } from './choices.ts';
import { aCount, GAME_OPTIONS, MAX_TICKS_OPTION, optionsOf } from './optionSchemas.ts';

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
const EnvironmentSchema = optionsOf({
  ...EPISODE_OPTIONS,
  opponent: convertedBy((choice = 'cpu-1') => resolveContender(choice, 'opponent')),
});

/** One agent, on the left, against a CPU or a bot. */
export function createEnvironment(
  options: EpisodeOptions & { readonly opponent?: ContenderChoice } = {},
): Environment<Intent, ResetResult, StepResult> {
  const { opponent, ...settings } = parse(EnvironmentSchema, options, 'options');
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

/** An environment's current episode, and the seeds of the episodes that follow it. */
class EpisodeSequence {
  /** The current episode's seed. */
  seed = 0;
  #episode: LearningEpisode | undefined;
  #laterSeeds: Random;

  constructor(private readonly settings: v.InferOutput<typeof DuelSchema>) {
    this.#laterSeeds = new Random(settings.seed ?? Math.floor(Math.random() * MAX_SEED));
  }

  /** With no seed, the episode's seed is derived from the last one that was given. */
  startNext(givenSeed: number | undefined): LearningEpisode {
    const seed = givenSeed ?? (this.#episode ? undefined : this.settings.seed);
    const { rules, arena, frameSkip, maxTicks } = this.settings;
    if (seed !== undefined) this.#laterSeeds = new Random(seed);
    this.seed = seed ?? Math.floor(this.#laterSeeds.next() * MAX_SEED);
    this.#episode = new LearningEpisode(new Game(rules, this.seed, { arena }), frameSkip, maxTicks);
    return this.#episode;
  }

  step(left: Player, right: Player): LearningEpisode {
    const episode = this.#episode;
    if (!episode) throw new Error('call reset() before the first step');
    if (episode.isOver) throw new Error('call reset() after an episode has ended');
    episode.step(left, right);
    return episode;
  }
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
