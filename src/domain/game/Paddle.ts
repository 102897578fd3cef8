import { clamp, directionOf, Vector, type Position, type Side, type Velocity } from '../shared/index.ts';
import type { Intent } from './Intent.ts';
import type { Rules } from './Rules.ts';
import { timeToCapsule } from './sweep.ts';
import { SECONDS_PER_TICK, TICKS_PER_SECOND } from './time.ts';

/** A bat with rounded ends that slides up and down its lane, and never out of it. */
export class Paddle {
  readonly side: Side;
  readonly x: number;
  /** The x of a ball that rests against the paddle's front, and against its back. */
  readonly front: number;
  readonly back: number;
  /** How near the ball's centre comes to the paddle's spine when the two touch. */
  readonly #reach: number;
  readonly #rules: Rules;
  #length: number;
  #y = 0;
  /** Set afresh by each move, so it needs no place in a snapshot. */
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

  /** How hard it moved in this tick, from -1 to 1. Pushing against a wall is no swing. */
  get swing(): number {
    return this.#velocity / this.#rules.paddleSpeed;
  }

  move(intent: Intent): void {
    const y = this.yAfter(SECONDS_PER_TICK, intent);
    this.#velocity = (y - this.#y) * TICKS_PER_SECOND;
    this.#y = y;
  }

  /** Where following an intent would take it. */
  yAfter(seconds: number, intent: Intent): number {
    const { court, gapAtTop, paddleSpeed } = this.#rules;
    const lowest = (court.height - this.#length) / 2;
    return clamp(this.#y + intent * paddleSpeed * seconds, gapAtTop - lowest, lowest);
  }

  /** To a multiple of the length that the rules give it. */
  resize(scale: number): void {
    const { court, gapAtTop, paddleWidth, paddleLength } = this.#rules;
    this.#length = clamp(paddleLength[this.side] * scale, paddleWidth, court.height - 2 * gapAtTop);
    this.#y = this.yAfter(0, 0);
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
    return clamp((ball.y - this.#yWith(timeLeft)) / (this.length / 2), -1, 1);
  }

  snapshot(): number {
    return this.#y;
  }

  restore(y: number): void {
    this.#y = y;
  }

  /** Seen from the moving paddle, the ball is a point on its way to a capsule that stands still. */
  #sweep(ball: Position, velocity: Velocity, timeLeft: number): number {
    const isPast = (this.back - ball.x) / velocity.x <= 0;
    if (isPast) return Infinity;

    const offset = ball.minus(new Vector(this.x, this.#yWith(timeLeft)));
    const closing = velocity.minus(new Vector(0, this.#velocity));
    return timeToCapsule(offset, closing, (this.length - this.#rules.paddleWidth) / 2, this.#reach);
  }

  /** Paddles move first in a tick, so the ball must meet them where they were at the time. */
  #yWith(timeLeft: number): number {
    return this.#y - this.#velocity * timeLeft;
  }
}
