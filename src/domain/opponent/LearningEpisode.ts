import { Status, type Game, type GameEvent, type Player } from '../game/index.ts';
import { clamp, directionOf, opposite, type Side } from '../shared/index.ts';

/** Each is from -1 to 1, and mirrored so that the agent is on the left. */
export type Observation = [ballX: number, ballY: number, ballVx: number, ballVy: number, ownY: number, rivalY: number];

export interface StepInfo {
  readonly tick: number;
  readonly score: { readonly own: number; readonly rival: number };
  /** Balls that this agent returned in the step. */
  readonly hits: number;
}

export interface StepResult {
  readonly observation: Observation;
  /** 1 for a point won and -1 for a point lost. */
  readonly reward: number;
  /** The match has a winner. */
  readonly terminated: boolean;
  /** The match reached `maxTicks` with no winner. */
  readonly truncated: boolean;
  readonly info: StepInfo;
}

/** In court widths a second. This speed, and any above it, is observed as 1. */
const MAX_OBSERVED_SPEED = 3;

/** One match as a reinforcement learning agent plays it: in steps, each with an observation and a reward. */
export class LearningEpisode {
  #rewards = { left: 0, right: 0 };
  #hits = { left: 0, right: 0 };

  constructor(
    private readonly game: Game,
    private readonly ticksPerStep: number,
    private readonly maxTicks: number,
  ) {
    game.start();
  }

  get isOver(): boolean {
    return this.game.status === Status.GameOver || this.game.tick >= this.maxTicks;
  }

  step(left: Player, right: Player): void {
    const { game } = this;
    this.#rewards = { left: 0, right: 0 };
    this.#hits = { left: 0, right: 0 };

    const lastTick = Math.min(game.tick + this.ticksPerStep, this.maxTicks);
    for (let tick = game.tick; tick < lastTick; tick++) {
      const events = game.advance(left.intent(game), right.intent(game));
      // Most ticks have no events, and a loop over the frozen empty list is slow.
      if (events.length > 0) this.#count(events);
    }
  }

  /** The latest step, as that side saw it. */
  resultFor(side: Side): StepResult {
    const { scoreBoard, tick, status } = this.game;
    const terminated = status === Status.GameOver;
    const score = { own: scoreBoard.scoreOf(side), rival: scoreBoard.scoreOf(opposite(side)) };
    return {
      observation: observe(this.game, side),
      reward: this.#rewards[side],
      terminated,
      truncated: !terminated && tick >= this.maxTicks,
      info: { tick, score, hits: this.#hits[side] },
    };
  }

  #count(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === 'hit') this.#hits[event.side]++;
      if (event.type !== 'score') continue;
      this.#rewards[event.scorer]++;
      this.#rewards[opposite(event.scorer)]--;
    }
  }
}

function observe({ ball, paddles, rules }: Game, side: Side): Observation {
  const { width, height } = rules.court;
  const forward = -directionOf(side);
  const scaled = (speed: number): number =>
    ball.ticksToServe > 0 ? 0 : clamp(speed / width / MAX_OBSERVED_SPEED, -1, 1);
  return [
    // Adding 0 turns -0 into 0.
    (2 * forward * ball.position.x) / width + 0,
    (2 * ball.position.y) / height,
    scaled(forward * ball.velocity.x),
    scaled(ball.velocity.y),
    (2 * paddles[side].y) / height,
    (2 * paddles[opposite(side)].y) / height,
  ];
}
