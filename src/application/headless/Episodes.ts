import type { Arena } from '../../domain/arena/index.ts';
import { Game, Status, type Player, type Rules } from '../../domain/game/index.ts';
import { clamp, directionOf, MAX_SEED, opposite, Random, type Side } from '../../domain/shared/index.ts';
import { arenaFrom } from './arenaFrom.ts';
import { checkCount, DEFAULT_MAX_TICKS, type GameOptions } from './GameOptions.ts';
import { rulesFrom } from './rulesFrom.ts';

export interface EpisodeOptions extends Pick<GameOptions, 'rules' | 'arena'> {
  /** For the first `reset`, if that is given none. With neither, every environment plays different episodes. */
  readonly seed?: number;
  /** Ticks that each action is held for. The default is 4. */
  readonly frameSkip?: number;
  /** An episode is truncated after this many ticks. The default is an hour's worth. */
  readonly maxTicks?: number;
}

/** Each from -1 to 1, and mirrored so that the agent is on the left. */
export type Observation = [ballX: number, ballY: number, ballVx: number, ballVy: number, ownY: number, rivalY: number];

export interface Info {
  readonly tick: number;
  readonly score: { readonly own: number; readonly rival: number };
  /** Balls that this agent returned in the step. */
  readonly hits: number;
}

export interface Step {
  readonly observation: Observation;
  /** 1 for a point won and -1 for a point lost. */
  readonly reward: number;
  /** The match has a winner. */
  readonly terminated: boolean;
  /** The match was cut off at `maxTicks`. */
  readonly truncated: boolean;
  readonly info: Info;
}

/** A speed is observed as a share of this many court widths a second. */
const WIDTHS_A_SECOND = 3;

/** One match after another, seen as a learner sees it. Both environments are built on this. */
export class Episodes {
  readonly #rules: Rules;
  readonly #arena: Arena | undefined;
  readonly #frameSkip: number;
  readonly #maxTicks: number;
  readonly #firstSeed: number | undefined;
  #seeds: Random;
  #game: Game | undefined;
  #rewards = { left: 0, right: 0 };
  #hits = { left: 0, right: 0 };

  constructor({ rules, arena, seed, frameSkip = 4, maxTicks = DEFAULT_MAX_TICKS }: EpisodeOptions) {
    this.#rules = rulesFrom(rules);
    this.#arena = arenaFrom(arena);
    this.#frameSkip = checkCount('frameSkip', frameSkip);
    this.#maxTicks = checkCount('maxTicks', maxTicks);
    this.#firstSeed = seed;
    this.#seeds = new Random(seed ?? Math.floor(Math.random() * MAX_SEED));
  }

  /** With no seed, the next match follows from the last seed given. Returns the match's own seed. */
  begin(given: number | undefined): number {
    const seed = given ?? (this.#game ? undefined : this.#firstSeed);
    if (seed !== undefined) this.#seeds = new Random(seed);
    const matchSeed = seed ?? Math.floor(this.#seeds.next() * MAX_SEED);
    this.#game = new Game(this.#rules, matchSeed, { arena: this.#arena });
    this.#game.start();
    this.#clearTally();
    return matchSeed;
  }

  play(left: Player, right: Player): void {
    const game = this.#game;
    if (!game || this.#isOver(game))
      throw new Error(`call reset() ${game ? 'after an episode has ended' : 'before the first step'}`);

    this.#clearTally();
    const lastTick = Math.min(game.tick + this.#frameSkip, this.#maxTicks);
    for (let tick = game.tick; tick < lastTick; tick++) {
      const events = game.advance(left.intent(game), right.intent(game));
      // Most ticks have none, and looping over the frozen empty list is slow.
      if (events.length === 0) continue;
      for (const event of events) {
        if (event.type === 'hit') this.#hits[event.side]++;
        if (event.type !== 'score') continue;
        this.#rewards[event.scorer]++;
        this.#rewards[opposite(event.scorer)]--;
      }
    }
  }

  stepFor(side: Side): Step {
    const game = this.#game!;
    const { scoreBoard, tick } = game;
    const terminated = game.status === Status.GameOver;
    const score = { own: scoreBoard.scoreOf(side), rival: scoreBoard.scoreOf(opposite(side)) };
    return {
      observation: observe(game, side),
      reward: this.#rewards[side],
      terminated,
      truncated: !terminated && tick >= this.#maxTicks,
      info: { tick, score, hits: this.#hits[side] },
    };
  }

  #isOver(game: Game): boolean {
    return game.status === Status.GameOver || game.tick >= this.#maxTicks;
  }

  #clearTally(): void {
    this.#rewards = { left: 0, right: 0 };
    this.#hits = { left: 0, right: 0 };
  }
}

function observe({ ball, paddles, rules }: Game, side: Side): Observation {
  const { width, height } = rules.court;
  const forward = -directionOf(side);
  const speed = (units: number): number => (ball.ticksToServe > 0 ? 0 : clamp(units / width / WIDTHS_A_SECOND, -1, 1));
  return [
    (2 * forward * ball.position.x) / width + 0,
    (2 * ball.position.y) / height,
    speed(forward * ball.velocity.x),
    speed(ball.velocity.y),
    (2 * paddles[side].y) / height,
    (2 * paddles[opposite(side)].y) / height,
  ];
}
