import { clamp, directionOf, Vector, type Position, type Side, type Velocity } from '../shared/index.ts';
import type { Intent } from './Intent.ts';
import type { Rules } from './Rules.ts';
import { timeToCapsule } from './sweep.ts';
import { SECONDS_PER_TICK, TICKS_PER_SECOND } from './time.ts';

/** Entity: a bar with rounded ends that moves up and down its lane, and never leaves it. */
export class Paddle {
  readonly side: Side;
  readonly x: number;
  /** The x of a ball that rests against the paddle's front, and against its back. */
  readonly front: number;
  readonly back: number;
  /** From the paddle's centre line to the centre of a ball that touches it. */
  readonly #reach: number;
  readonly #rules: Rules;
  #length: number;
  #y = 0;
  /** Each move sets it before it is read, so it is not in the snapshot. */
  #velocity = 0;

  constructor(side: Side, rules: Rules) {
    this.side = side;
    this.x = directionOf(side) * (rules.court.width / 2 - rules.paddleInset);
    this.#length = rules.paddleLength[side];
    this.#reach = rules.paddleWidth / 2 + rules.ballRadius;
    this.front = this.x - directionOf(side) * this.#reach;
    this.back = this.x + directionOf(side) * this.#reach;
    this.#rules = rules;
  }

  get y(): number {
    return this.#y;
  }

  get length(): number {
    return this.#length;
  }

  /** How fast it moved in this tick, from -1 to 1. It is 0 while a wall stops the paddle. */
  get swing(): number {
    return this.#velocity / this.#rules.paddleSpeed;
  }

  move(intent: Intent): void {
    const y = this.yAfter(SECONDS_PER_TICK, intent);
    this.#velocity = (y - this.#y) * TICKS_PER_SECOND;
    this.#y = y;
  }

  moveTo(y: number): void {
    this.#y = this.clampToLane(y, this.#length);
  }

  /** `scale` multiplies the length that the rules give it. */
  resize(scale: number): void {
    this.#length = this.lengthAt(scale);
    this.moveTo(this.#y);
  }

  /** Where it would be after following an intent for that long. */
  yAfter(seconds: number, intent: Intent): number {
    return this.clampToLane(this.#y + intent * this.#rules.paddleSpeed * seconds, this.#length);
  }

  /** The nearest y at which a paddle of that length is inside its lane. */
  clampToLane(y: number, length: number): number {
    const { court, gapAtTop } = this.#rules;
    const maxY = (court.height - length) / 2;
    return clamp(y, gapAtTop - maxY, maxY);
  }

  lengthAt(scale: number): number {
    const { court, gapAtTop, paddleWidth, paddleLength } = this.#rules;
    return clamp(paddleLength[this.side] * scale, paddleWidth, court.height - 2 * gapAtTop);
  }

  /** A ball that has got past the paddle's middle can no longer be returned. */
  isBeatenBy(ball: Position): boolean {
    return Math.abs(ball.x) > Math.abs(this.x);
  }

  /** Seconds until an oncoming ball touches the paddle, with `timeLeft` of this tick still to run. */
  timeToTouch(ball: Position, velocity: Velocity, timeLeft: number): number {
    const isTooFar = (this.front - ball.x) / velocity.x > timeLeft;
    return isTooFar ? Infinity : this.#sweep(ball, velocity, timeLeft);
  }

  /** Where a ball is along the paddle, from -1 (the top end) to 1 (the bottom end). */
  placeOf(ball: Position, timeLeft: number): number {
    return clamp((ball.y - this.#yEarlier(timeLeft)) / (this.length / 2), -1, 1);
  }

  restore(y: number, length = this.#length): void {
    this.#y = y;
    this.#length = length;
  }

  /** Works relative to the paddle, where the ball is a moving point and the paddle a still capsule. */
  #sweep(ball: Position, velocity: Velocity, timeLeft: number): number {
    const isPast = (this.back - ball.x) / velocity.x <= 0;
    if (isPast) return Infinity;

    const offset = new Vector(ball.x - this.x, ball.y - this.#yEarlier(timeLeft));
    const relativeVelocity = new Vector(velocity.x, velocity.y - this.#velocity);
    return timeToCapsule(offset, relativeVelocity, (this.length - this.#rules.paddleWidth) / 2, this.#reach);
  }

  /** The paddle has already made its move for this tick. This is its y when `timeLeft` of the tick remained. */
  #yEarlier(timeLeft: number): number {
    return this.#y - this.#velocity * timeLeft;
  }
}
