import type { Arena } from '../domain/arena/index.ts';
import { Game, type Player, type Rules } from '../domain/game/index.ts';
import { LearningEpisode } from '../domain/opponent/index.ts';
import { MAX_SEED, Random } from '../domain/shared/index.ts';

interface EpisodeSettings {
  readonly rules: Rules;
  readonly arena: Arena | undefined;
  readonly seed?: number;
  readonly frameSkip: number;
  readonly maxTicks: number;
}

/** An environment's current episode, and the seeds of the episodes that follow it. */
export class EpisodeSequence {
  /** The current episode's seed. */
  seed = 0;
  #episode: LearningEpisode | undefined;
  #laterSeeds: Random;

  constructor(private readonly settings: EpisodeSettings) {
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
