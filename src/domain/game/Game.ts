import { perSide, Random, type PerSide, type Point, type Position, type Side, type Velocity } from '../shared/index.ts';
import { Ball } from './Ball.ts';
import type { Court, CourtFactory } from './Court.ts';
import { EventQueue } from './EventQueue.ts';
import type { GameEvent } from './GameEvent.ts';
import { guardBall, guardField, guardScore, guardSnapshot } from './guardSnapshot.ts';
import { quantise, type Intent } from './Intent.ts';
import { Paddle } from './Paddle.ts';
import { PlainCourt } from './PlainCourt.ts';
import type { Rules } from './Rules.ts';
import { ScoreBoard } from './ScoreBoard.ts';
import { ScoreDispatcher, type ScoreListener } from './ScoreDispatcher.ts';
import type { ScoreEvent } from './ScoreEvent.ts';
import type { Snapshot } from './Snapshot.ts';
import { Status } from './Status.ts';

interface GameOptions {
  readonly arena?: CourtFactory;
  /** For adding listeners of your own. */
  readonly scores?: ScoreDispatcher;
}

export interface BallPlacement {
  readonly at: Point;
  readonly velocity: Point;
  /** Ticks until it is served from there. The default, 0, puts it in play at once. */
  readonly delayTicks?: number;
  /** The default continues the current rally, unless the ball waits for a serve. */
  readonly rally?: number;
  readonly ticksUntouched?: number;
}

/**
 * Aggregate root: one match. Its two paddles, ball and scoreboard change only through the Game.
 * Its rules, arena and seed, and the intents given to `advance`, decide everything that happens.
 * Positions are measured from the centre spot.
 */
export class Game implements ScoreListener {
  readonly rules: Rules;
  readonly arena: CourtFactory | undefined;
  readonly #random: Random;
  readonly #paddles: PerSide<Paddle>;
  readonly #ball: Ball;
  readonly #scoreBoard: ScoreBoard;
  readonly #court: Court;
  readonly #events = new EventQueue();
  #status: Status = Status.Start;
  #tick = 0;

  constructor(rules: Rules, seed: number, { arena, scores = new ScoreDispatcher() }: GameOptions = {}) {
    this.rules = arena?.fit(rules) ?? rules;
    this.arena = arena;
    this.#random = new Random(seed);
    this.#paddles = perSide((side) => new Paddle(side, this.rules));
    this.#court =
      arena?.createCourt(this.rules, this.#paddles, this.#random, this.#events) ?? new PlainCourt(this.rules);
    this.#ball = new Ball(this.rules, this.#court, this.#random, scores, this.#events);
    this.#scoreBoard = new ScoreBoard(this.rules);

    // The order matters: a point is counted before the game looks for a winner.
    scores.addListener(this.#scoreBoard);
    scores.addListener(this.#ball);
    scores.addListener(this);
  }

  start(): void {
    if (this.#status === Status.Start) this.#status = Status.Playing;
  }

  /** Plays one tick and returns its events. Does nothing before the start or after the end. */
  advance(left: Intent, right: Intent): readonly GameEvent[] {
    if (this.#status !== Status.Playing) return [];

    const leftIntent = quantise(left);
    const rightIntent = quantise(right);
    this.#court.beginTick();
    this.#paddles.left.move(leftIntent);
    this.#paddles.right.move(rightIntent);
    this.#ball.move(this.#paddles);
    this.#court.endTick(this.#ball);
    this.#tick++;
    return this.#events.pullEvents();
  }

  /** Starts the match from a score other than 0 to 0. */
  giveHeadStart(score: PerSide<number>): void {
    if (this.#status !== Status.Start) throw new Error('a head start must be given before the match starts');
    if (guardScore('headStart', score, this.rules)) this.#status = Status.GameOver;
    this.#scoreBoard.restore(score);
  }

  /** As near to that y as its lane allows. */
  placePaddle(side: Side, y: number): void {
    guardField('paddle', 'y', Number.isFinite(y));
    this.#paddles[side].moveTo(y);
  }

  placeBall({ at, velocity, delayTicks = 0, rally, ticksUntouched = 0 }: BallPlacement): void {
    rally ??= delayTicks > 0 ? 0 : this.#ball.rally;
    const ball = { x: at.x, y: at.y, vx: velocity.x, vy: velocity.y, ticksToServe: delayTicks, ticksUntouched, rally };
    guardBall('ball', ball, this.rules);
    this.#ball.restore(ball);
  }

  /** For practice, which keeps no score: places the ball for a new rally, and starts the game if need be. */
  feedBall({ from, velocity, delayTicks }: { from: Position; velocity: Velocity; delayTicks: number }): void {
    this.placeBall({ at: from, velocity, delayTicks, rally: 0 });
    this.#scoreBoard.restore({ left: 0, right: 0 });
    this.#status = Status.Playing;
  }

  /** An independent copy in the same state. */
  fork(): Game {
    const copy = new Game(this.rules, 0, { arena: this.arena });
    copy.#load(this.snapshot());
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

  get court(): ReadonlyGame['court'] {
    return this.#court;
  }

  snapshot(): Snapshot {
    const { left, right } = this.#paddles;
    return {
      status: this.#status,
      tick: this.#tick,
      random: this.#random.snapshot(),
      ball: this.#ball.snapshot(),
      paddles: { left: left.y, right: right.y },
      paddleLengths: { left: left.length, right: right.length },
      score: this.#scoreBoard.snapshot(),
      arena: this.#court.snapshot(),
    };
  }

  /** Throws, and changes nothing, if play could not reach that state. */
  restore(snapshot: Snapshot): void {
    guardSnapshot(snapshot, this.rules, this.#paddles, this.#court);
    this.#load(snapshot);
  }

  #load({ status, tick, random, ball, paddles, paddleLengths, score, arena }: Snapshot): void {
    this.#status = status;
    this.#tick = tick;
    this.#random.restore(random);
    this.#court.restore(arena);
    this.#ball.restore(ball);
    this.#paddles.left.restore(paddles.left, paddleLengths?.left);
    this.#paddles.right.restore(paddles.right, paddleLengths?.right);
    this.#scoreBoard.restore(score);
  }
}

/** A Game without its commands, for players and spectators. */
export interface ReadonlyGame {
  readonly rules: Rules;
  readonly arena: CourtFactory | undefined;
  readonly status: Status;
  readonly tick: number;
  readonly ball: Pick<Ball, 'position' | 'velocity' | 'ticksToServe' | 'rally'>;
  readonly paddles: PerSide<ReadonlyPaddle>;
  readonly scoreBoard: Pick<ScoreBoard, 'scoreOf' | 'winner' | 'isMatchPointFor'>;
  readonly court: Pick<Court, 'timeToWall'>;
  fork(): Game;
}

export type ReadonlyPaddle = Pick<Paddle, 'x' | 'y' | 'length' | 'front' | 'swing' | 'yAfter'>;
