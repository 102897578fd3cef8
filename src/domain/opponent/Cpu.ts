import { ticksIn, type Intent, type Player, type ReadonlyGame, type Rules } from '../game/index.ts';
import type { Random, Side, Velocity } from '../shared/index.ts';
import { chooseShot, type Shot } from './chooseShot.ts';
import type { Skill } from './levels.ts';
import type { Intercept } from './predictIntercept.ts';
import { simulateShot } from './simulateShot.ts';
import { Steering, TICKS_TO_FULL_SPEED } from './Steering.ts';

/** The chance of a lapse grows with the rally. After this many hits it equals `Skill.lapses`. */
const HITS_AT_BASE_LAPSE_CHANCE = 6;

/** In half paddle lengths. It keeps the worst guess near the court. */
const MAX_ERROR = 7;

/** A lapse puts the paddle just out of reach, in half paddle lengths. */
const NEAR_MISS = 1.5;

/** Predicts where the ball will arrive, with a delay and an error, and moves its paddle there. */
export class Cpu implements Player {
  readonly #steering = new Steering();
  /** Multiplies its errors for a whole match, so that it plays some matches better than others. */
  readonly #errorScale: number;
  /** The ball's velocity in the last tick. */
  #lastVx = 0;
  #lastVy = 0;
  #reactionTick = Infinity;
  #swingTick = Infinity;
  /** Drawn once for each shot, so that its target does not jump about. */
  #misjudgement = 0;
  /** Also drawn for each shot. It has a lapse if this is below the chance of one. */
  #alertness = 0;
  /** The return that it plans. */
  #shot: Shot | undefined;
  #swing = 0;
  #targetY = 0;

  constructor(
    private readonly side: Side,
    /** Called again for each ball, so that a CPU can change with the score. */
    private readonly skillIn: (game: ReadonlyGame) => Skill,
    private readonly random: Random,
  ) {
    this.#errorScale = 0.6 + 0.8 * random.next();
  }

  /** The y that it is moving its paddle to. */
  get targetY(): number {
    return this.#targetY;
  }

  intent(game: ReadonlyGame): Intent {
    const { ball, paddles, rules, tick } = game;
    const vx = ball.ticksToServe > 0 ? 0 : ball.velocity.x;
    if (vx !== this.#lastVx || ball.velocity.y !== this.#lastVy) this.#onCourseChange(game, vx);
    if (tick >= this.#reactionTick) this.#react(game);

    const paddle = this.side === 'left' ? paddles.left : paddles.right;
    const distance = tick >= this.#swingTick ? this.#swing * Infinity : this.#targetY - paddle.y;
    return this.#steering.intentToward(distance, rules.paddleSpeed);
  }

  /** Schedules a reaction. A bounce matters only while the ball is coming toward this side. */
  #onCourseChange(game: ReadonlyGame, vx: number): void {
    const reactsAt = game.tick + ticksIn(this.skillIn(game).reaction);
    if (vx !== this.#lastVx) {
      this.#misjudgement = this.random.nextNormal() * this.#errorScale;
      this.#alertness = this.random.next() / (this.#errorScale * this.#errorScale);
      this.#swingTick = Infinity;
      this.#reactionTick = reactsAt;
    } else if (game.ball.velocity.heading === this.side) {
      this.#reactionTick = Math.min(this.#reactionTick, reactsAt);
    }
    this.#lastVx = vx;
    this.#lastVy = game.ball.velocity.y;
  }

  #react(game: ReadonlyGame): void {
    const skill = this.skillIn(game);
    const { position, velocity, ticksToServe } = game.ball;
    const arrival = ticksToServe === 0 ? simulateShot(game, position, velocity, this.side) : undefined;
    this.#reactionTick = Infinity;
    if (arrival) return this.#planReturn(game, skill, arrival);

    this.#shot = undefined;
    this.#targetY = game.paddles[this.side].y * (1 - skill.recovery);
  }

  #planReturn(game: ReadonlyGame, skill: Skill, arrival: Intercept): void {
    const { ball, rules, tick } = game;
    const paddle = game.paddles[this.side];
    const half = paddle.length / 2;
    const error = errorFor(ball.velocity, skill, rules) * half + skill.bounceError * arrival.afterBounce;
    const arrivalY = arrival.y + this.#misjudgement * error;

    // In an arena, simulating shots is slow, so it keeps the first one that it chose.
    if (!game.arena) this.#shot = undefined;
    const isLapse = this.#alertness < (skill.lapses * ball.rally) / HITS_AT_BASE_LAPSE_CHANCE;
    // In a lapse it stops short, on the side nearer the middle, so that a wall cannot hold it in the right place.
    const { place, swing } = isLapse
      ? { place: Math.sign(arrival.y) * NEAR_MISS, swing: 0 }
      : (this.#shot ??= chooseShot(game, this.side, arrivalY, skill));

    // To slice, it waits short of the spot and moves through it as the ball arrives.
    this.#targetY = arrivalY - place * half - swing * Steering.runUp(rules.paddleSpeed);
    this.#swing = swing;
    this.#swingTick = swing === 0 ? Infinity : tick + ticksIn(arrival.seconds) - TICKS_TO_FULL_SPEED;
  }
}

/** In half paddle lengths. It grows once the ball is steeper than the usual serves. */
function errorFor({ x, y }: Velocity, skill: Skill, { serveSlopes }: Rules): number {
  const easySlope = Math.max(0.4, 0.9 * Math.max(...serveSlopes));
  const steepness = Math.max(0, Math.abs(y / x) - easySlope);
  return Math.min(skill.error + skill.steepError * steepness, MAX_ERROR);
}
