import type { Intent, Player } from '../../domain/game/index.ts';
import { perSide, type PerSide } from '../../domain/shared/index.ts';
import { checkContender, playerFor, type Contender } from './Contender.ts';
import { Episodes, type EpisodeOptions, type Step } from './Episodes.ts';
import { checkOptions } from './GameOptions.ts';

/** Gymnasium's Box: so many numbers, each between the same bounds. */
export interface Space {
  readonly shape: readonly number[];
  readonly low: number;
  readonly high: number;
}

export interface Environment<Action, Reset, Result> {
  /** For each agent. */
  readonly observationSpace: Space;
  readonly actionSpace: Space;
  reset(seed?: number): Reset;
  step(action: Action): Result;
}

type Start = Pick<Step, 'observation' | 'info'>;

/** Every field has a value for each side, as in PettingZoo's parallel environments. */
type ForBoth<Result> = { readonly [Field in keyof Result]: PerSide<Result[Field]> };

/** Each environment has its own, which a wrapper may change. */
const spaces = (): Record<'observationSpace' | 'actionSpace', Space> => ({
  observationSpace: { shape: [6], low: -1, high: 1 },
  actionSpace: { shape: [], low: -1, high: 1 },
});

const EPISODE_OPTIONS = ['rules', 'arena', 'seed', 'frameSkip', 'maxTicks'] as const;

const holding = (intent: Intent): Player => ({ intent: () => intent });

/** One agent, on the left, against a CPU or a bot. An episode is a match. */
export function createEnvironment(
  options: EpisodeOptions & { readonly opponent?: Contender } = {},
): Environment<Intent, Start, Step> {
  const { opponent = 'cpu-1' } = checkOptions(options, [...EPISODE_OPTIONS, 'opponent']);
  const episodes = new Episodes(options);
  checkContender('opponent', opponent);
  let rival = holding(0);

  return {
    ...spaces(),
    reset(seed) {
      rival = playerFor(opponent, 'right', episodes.begin(seed));
      const { observation, info } = episodes.stepFor('left');
      return { observation, info };
    },
    step(action) {
      episodes.play(holding(action), rival);
      return episodes.stepFor('left');
    },
  };
}

/** Two agents, each of which sees itself on the left, so one policy can play both. */
export function createDuel(options: EpisodeOptions = {}): Environment<PerSide<Intent>, ForBoth<Start>, ForBoth<Step>> {
  const episodes = new Episodes(checkOptions(options, EPISODE_OPTIONS));
  const stepForBoth = (): ForBoth<Step> => {
    const steps = perSide((side) => episodes.stepFor(side));
    const both = <Field extends keyof Step>(field: Field): PerSide<Step[Field]> =>
      perSide((side) => steps[side][field]);
    return {
      observation: both('observation'),
      reward: both('reward'),
      terminated: both('terminated'),
      truncated: both('truncated'),
      info: both('info'),
    };
  };

  return {
    ...spaces(),
    reset(seed) {
      episodes.begin(seed);
      const { observation, info } = stepForBoth();
      return { observation, info };
    },
    step({ left, right }) {
      episodes.play(holding(left), holding(right));
      return stepForBoth();
    },
  };
}
