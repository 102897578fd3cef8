import type { Arena, ArenaPlay, PowerUps } from '../arena/index.ts';
import { perSide, Random, type PerSide, type Position, type Side, type Velocity } from '../shared/index.ts';
import { Ball } from './Ball.ts';
import { EventQueue } from './EventQueue.ts';
import type { GameEvent } from './GameEvent.ts';
import { quantise, type Intent } from './Intent.ts';
import { Paddle } from './Paddle.ts';
import type { Rules } from './Rules.ts';
import { ScoreBoard } from './ScoreBoard.ts';
import { ScoreDispatcher, type ScoreListener } from './ScoreDispatcher.ts';
import type { ScoreEvent } from './ScoreEvent.ts';
import type { Snapshot } from './Snapshot.ts';
import { Status } from './Status.ts';
import { Sidelines } from './Walls.ts';

interface Options {
  readonly arena?: Arena;
  /** For adding listeners of your own. */
  readonly scores?: ScoreDispatcher;
}

/**
 * One match: two paddles, a ball and a scoreboard, which change only through the Game.
 * Its rules, arena and seed, and the intents given to `advance`, decide everything that happens.
 * Positions are measured from the centre spot.
 */
export class Game implements ScoreListener {
  readonly rules: Rules;
  readonly arena: Arena | undefined;
  readonly #random: Random;
  readonly #paddles: PerSide<Paddle>;
  readonly #ball: Ball;
  readonly #scoreBoard: ScoreBoard;
  readonly #arenaPlay: ArenaPlay | undefined;
  readonly #events = new EventQueue();
  #status: Status = Status.Start;
  #tick = 0;

  constructor(rules: Rules, seed: number, { arena, scores = new ScoreDispatcher() }: Options = {}) {
    this.rules = arena?.fit(rules) ?? rules;
    this.arena = arena;
    this.#random = new Random(seed);
    this.#paddles = perSide((side) => new Paddle(side, this.rules));
    this.#arenaPlay = arena?.open(this.rules, this.#paddles, this.#random, this.#events);
    const walls = this.#arenaPlay?.walls ?? new Sidelines(this.rules);
    this.#ball = new Ball(this.rules, walls, this.#random, scores, this.#events);
    this.#scoreBoard = new ScoreBoard(this.rules);

    // The order matters: a point is counted before the game looks for a winner.
    scores.addListener(this.#scoreBoard);
    scores.addListener(this.#ball);
    scores.addListener(this);
  }

  start(): void {
    if (this.#status === Status.Start) this.#status = Status.Playing;
  }

  /** Plays one tick and tells what happened in it. Before the start and after the end, nothing does. */
  advance(left: Intent, right: Intent): readonly GameEvent[] {
    if (this.#status !== Status.Playing) return [];

    const intents = { left: quantise(left), right: quantise(right) };
    this.#arenaPlay?.powerUps.beginTick();
    this.#paddles.left.move(intents.left);
    this.#paddles.right.move(intents.right);
    this.#ball.move(this.#paddles);
    this.#arenaPlay?.endTick(this.#ball);
    this.#tick++;
    return this.#events.pullEvents();
  }

  /** For practice: places the ball for a serve, and starts the game if need be. Practice keeps no score. */
  feedBall({ from, velocity, delayTicks }: { from: Position; velocity: Velocity; delayTicks: number }): void {
    const { x, y } = from;
    this.#ball.restore({ x, y, vx: velocity.x, vy: velocity.y, ticksToServe: delayTicks, ticksUntouched: 0, rally: 0 });
    this.#scoreBoard.restore({ left: 0, right: 0 });
    this.#status = Status.Playing;
  }

  /** An independent copy in the same state. */
  fork(): Game {
    const copy = new Game(this.rules, 0, { arena: this.arena });
    copy.restore(this.snapshot());
    return copy;
  }

  onScore(point: ScoreEvent): void {
    this.#events.record(point);
    const { winner } = this;
    if (!winner) return;

    this.#status = Status.GameOver;
    this.#events.record({ type: 'gameOver', winner });
  }

  get status(): Status {
    return this.#status;
  }

  get tick(): number {
    return this.#tick;
  }

  get winner(): Side | undefined {
    return this.#scoreBoard.winner();
  }

  get ball(): ReadonlyGame['ball'] {
    return this.#ball;
  }

  get paddles(): ReadonlyGame['paddles'] {
    return this.#paddles;
  }

  get scoreBoard(): ReadonlyGame['scoreBoard'] {
    return this.#scoreBoard;
  }

  get powerUps(): ReadonlyGame['powerUps'] {
    return this.#arenaPlay?.powerUps;
  }

  snapshot(): Snapshot {
    return {
      status: this.#status,
      tick: this.#tick,
      random: this.#random.snapshot(),
      ball: this.#ball.snapshot(),
      paddles: { left: this.#paddles.left.snapshot(), right: this.#paddles.right.snapshot() },
      score: this.#scoreBoard.snapshot(),
      arena: this.#arenaPlay?.snapshot(),
    };
  }

  restore(snapshot: Snapshot): void {
    this.#status = snapshot.status;
    this.#tick = snapshot.tick;
    this.#random.restore(snapshot.random);
    this.#arenaPlay?.restore(snapshot.arena!);
    this.#ball.restore(snapshot.ball);
    this.#paddles.left.restore(snapshot.paddles.left);
    this.#paddles.right.restore(snapshot.paddles.right);
    this.#scoreBoard.restore(snapshot.score);
  }
}

/** A Game without its verbs: all that a player or a spectator may do is look. */
export interface ReadonlyGame {
  readonly rules: Rules;
  readonly arena: Arena | undefined;
  readonly status: Status;
  readonly tick: number;
  readonly ball: Pick<Ball, 'position' | 'velocity' | 'ticksToServe' | 'rally'>;
  readonly paddles: PerSide<ReadonlyPaddle>;
  readonly scoreBoard: Pick<ScoreBoard, 'scoreOf' | 'winner' | 'isMatchPointFor'>;
  readonly powerUps: Pick<PowerUps, 'offers' | 'shareLeft'> | undefined;
  fork(): Game;
}

export type ReadonlyPaddle = Pick<Paddle, 'x' | 'y' | 'length' | 'front' | 'swing' | 'yAfter'>;
