import {
  opposite,
  Position,
  SIDES,
  Velocity,
  type PerSide,
  type Point,
  type Random,
  type Side,
} from '../shared/index.ts';
import type { EventQueue } from './EventQueue.ts';
import type { Paddle } from './Paddle.ts';
import { returnOf } from './paddleReturns.ts';
import type { Rules } from './Rules.ts';
import type { ScoreDispatcher, ScoreListener } from './ScoreDispatcher.ts';
import type { ScoreEvent } from './ScoreEvent.ts';
import type { BallSnapshot } from './Snapshot.ts';
import { SECONDS_PER_TICK, ticksIn } from './time.ts';

/** A ball that reaches no paddle for this long is stuck, and is served again. */
export const TICKS_BEFORE_LET = ticksIn(10);

/** A ball wedged in a gap of its own size could bounce for ever without using any time. */
const MAX_CONTACTS = 32;

/** What the ball needs from a Court. A flight is its straight path for the `timeLeft` seconds left of the tick. */
export interface Walls {
  /** Seconds until the flight touches a wall. Beyond `timeLeft`, the answer need not be exact. Changes nothing. */
  timeToWall(from: Position, velocity: Velocity, timeLeft: number): number;
  /** Called for each flight, so that the court can record what the ball passes over. */
  trackFlight(from: Position, velocity: Velocity, timeLeft: number): void;
  /** Bounces a flight off the wall that it ends at, and returns the new velocity. */
  bounce(from: Position, velocity: Velocity, timeLeft: number): Velocity;
}

/** Entity: waits on the centre spot, is served, and flies until it crosses a goal line. */
export class Ball implements ScoreListener {
  #position = Position.CENTRE;
  #velocity = Velocity.STILL;
  #ticksToServe = 0;
  #ticksUntouched = 0;
  #rally = 0;

  constructor(
    private readonly rules: Rules,
    private readonly walls: Walls,
    private readonly random: Random,
    private readonly scores: ScoreDispatcher,
    private readonly events: EventQueue,
  ) {
    this.#recentre(random.pick(SIDES));
  }

  get position(): Position {
    return this.#position;
  }

  /** While the ball waits, the velocity that it will be served with. */
  get velocity(): Velocity {
    return this.#velocity;
  }

  /** Zero once the ball is in play. */
  get ticksToServe(): number {
    return this.#ticksToServe;
  }

  /** Hits since the serve. */
  get rally(): number {
    return this.#rally;
  }

  move(paddles: PerSide<Paddle>): void {
    if (this.#ticksToServe > 0) return this.#waitToServe();

    this.#fly(paddles);
    if (Math.abs(this.#position.x) > this.rules.court.width / 2) this.#score();
    else if (++this.#ticksUntouched >= TICKS_BEFORE_LET) this.#playLet();
  }

  teleportTo({ x, y }: Point): void {
    this.#position = new Position(x, y);
  }

  /** Keeps the direction. */
  changeSpeed(speed: number): void {
    this.#velocity = this.#velocity.withSpeed(speed);
  }

  /** Keeps the speed, and the side that it is heading for. */
  turn(slope: number): void {
    this.#velocity = Velocity.toward(this.#velocity.heading, 1, slope).withSpeed(this.#velocity.speed);
  }

  /** Makes a steep ball cross the court at least this fast, by taking speed from its climb or fall. */
  flatten(minAcross: number): void {
    const { heading, x, y } = this.#velocity;
    if (Math.abs(x) >= minAcross) return;
    const down = Math.sign(y) * Math.sqrt(Math.max(0, x * x + y * y - minAcross * minAcross));
    this.#velocity = Velocity.toward(heading, minAcross, down);
  }

  /** The next serve goes to the side that lost the point. */
  onScore({ scorer }: ScoreEvent): void {
    this.#recentre(opposite(scorer));
  }

  #recentre(receiver: Side): void {
    const { serveDelay, serveSpeed, serveSlopes } = this.rules;
    this.#position = Position.CENTRE;
    this.#velocity = Velocity.toward(receiver, serveSpeed, serveSpeed * this.random.pick(serveSlopes));
    this.#ticksToServe = ticksIn(serveDelay);
    this.#ticksUntouched = 0;
    this.#rally = 0;
  }

  #waitToServe(): void {
    if (--this.#ticksToServe === 0) this.events.record({ type: 'serve', velocity: this.#velocity });
  }

  /** Moves for one tick, from each contact to the next. */
  #fly(paddles: PerSide<Paddle>): void {
    let timeLeft = SECONDS_PER_TICK;

    for (let contacts = 0; timeLeft > 0 && contacts < MAX_CONTACTS; contacts++) {
      const from = this.#position;
      const velocity = this.#velocity;
      const paddle = velocity.heading === 'left' ? paddles.left : paddles.right;
      const toPaddle = paddle.timeToTouch(from, velocity, timeLeft);
      const toWall = this.walls.timeToWall(from, velocity, timeLeft);
      const time = Math.min(toPaddle, toWall, timeLeft);

      this.walls.trackFlight(from, velocity, timeLeft);
      this.#position = from.after(time, velocity);
      if (time === toPaddle) this.#touchPaddle(paddle, timeLeft - time);
      else if (time === toWall) this.#bounce(from, timeLeft);
      timeLeft -= time;
    }
  }

  #bounce(from: Position, timeLeft: number): void {
    this.#velocity = this.walls.bounce(from, this.#velocity, timeLeft);
    this.events.record({ type: 'bounce', at: this.#position });
  }

  /** The ball is moved clear of the paddle, in front or behind, so that it cannot be trapped against a wall. */
  #touchPaddle(paddle: Paddle, timeLeft: number): void {
    const place = paddle.placeOf(this.#position, timeLeft);
    if (paddle.isBeatenBy(this.#position)) this.#glance(paddle, place);
    else this.#hit(paddle, place);
  }

  #hit({ side, front, swing }: Paddle, place: number): void {
    const rally = ++this.#rally;
    this.#position = new Position(front, this.#position.y);
    this.#velocity = returnOf(this.rules.returns, { incoming: this.#velocity, place, swing, rally });
    this.#ticksUntouched = 0;
    this.events.record({ type: 'hit', side, at: this.#position, velocity: this.#velocity, rally });
  }

  /** The paddle came too late: the ball bounces off its end and continues to the goal line. */
  #glance({ side, back }: Paddle, place: number): void {
    this.#position = new Position(back, this.#position.y);
    this.#velocity = new Velocity(this.#velocity.x, Math.sign(place) * Math.abs(this.#velocity.y));
    this.events.record({ type: 'glance', side, at: this.#position });
  }

  #score(): void {
    const scorer = opposite(this.#velocity.heading);
    this.scores.dispatch({ type: 'score', scorer, at: this.#position, rally: this.#rally });
  }

  #playLet(): void {
    this.events.record({ type: 'let' });
    this.#recentre(this.#velocity.heading);
  }

  snapshot(): BallSnapshot {
    return {
      x: this.#position.x,
      y: this.#position.y,
      vx: this.#velocity.x,
      vy: this.#velocity.y,
      ticksToServe: this.#ticksToServe,
      ticksUntouched: this.#ticksUntouched,
      rally: this.#rally,
    };
  }

  restore(ball: BallSnapshot): void {
    this.#position = new Position(ball.x, ball.y);
    this.#velocity = new Velocity(ball.vx, ball.vy);
    this.#ticksToServe = ball.ticksToServe;
    this.#ticksUntouched = ball.ticksUntouched;
    this.#rally = ball.rally;
  }
}
