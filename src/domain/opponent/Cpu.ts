import { ticksIn, type Intent, type Player, type ReadonlyGame, type Rules } from '../game/index.ts';
import type { Random, Side, Velocity } from '../shared/index.ts';
import { GEARS, Hand } from './Hand.ts';
import type { Skill } from './levels.ts';
import type { Intercept } from './predictIntercept.ts';
import { simulateShot } from './simulateShot.ts';
import { chooseShot, type Shot } from './tactics.ts';

/** Lapses come as a rally wears on: they have their usual chance after this many hits, and it keeps growing. */
const TIRING_HITS = 6;

/** Even a baffled CPU guesses somewhere on the court. In half paddle lengths. */
const MAX_DOUBT = 7;

/** A lapse puts the paddle just out of reach, in half paddle lengths. */
const NEAR_MISS = 1.5;

/** Judges where the ball will arrive, a little late and a little wrong, and goes to meet it. */
export class Cpu implements Player {
  readonly #hand = new Hand();
  /** Like anyone it has good and bad days, which shrink or stretch its errors for a whole match. */
  readonly #form: number;
  /** The ball's course when it last noticed. */
  #seenAcross = 0;
  #seenDown = 0;
  /** Ticks. */
  #looksAt = Infinity;
  #swingsAt = Infinity;
  /** Its luck with this ball, drawn once so that it does not dither. */
  #misjudgement = 0;
  #alertness = 0;
  /** In an arena it is chosen once for each ball, since every choice has to be rehearsed. */
  #shot: Shot | undefined;
  #swing = 0;
  #goal = 0;

  constructor(
    private readonly side: Side,
    /** Asked afresh for each ball, so that a CPU can change with the score. */
    private readonly skillIn: (game: ReadonlyGame) => Skill,
    private readonly random: Random,
  ) {
    this.#form = 0.6 + 0.8 * random.next();
  }

  /** The y that it is taking its paddle to. */
  get goal(): number {
    return this.#goal;
  }

  intent(game: ReadonlyGame): Intent {
    const { ball, paddles, rules, tick } = game;
    const across = ball.ticksToServe > 0 ? 0 : ball.velocity.x;
    if (across !== this.#seenAcross || ball.velocity.y !== this.#seenDown) this.#notice(game, across);
    if (tick >= this.#looksAt) this.#look(game);

    const paddle = this.side === 'left' ? paddles.left : paddles.right;
    const distance = tick >= this.#swingsAt ? this.#swing * Infinity : this.#goal - paddle.y;
    return this.#hand.reach(distance, rules.paddleSpeed);
  }

  /** The ball has changed course, which takes time to react to. A bounce matters only on its way here. */
  #notice(game: ReadonlyGame, across: number): void {
    const reactsAt = game.tick + ticksIn(this.skillIn(game).reaction);
    if (across !== this.#seenAcross) {
      this.#misjudgement = this.random.scatter() * this.#form;
      this.#alertness = this.random.next() / (this.#form * this.#form);
      this.#swingsAt = Infinity;
      this.#looksAt = reactsAt;
    } else if (game.ball.velocity.heading === this.side) {
      this.#looksAt = Math.min(this.#looksAt, reactsAt);
    }
    this.#seenAcross = across;
    this.#seenDown = game.ball.velocity.y;
  }

  #look(game: ReadonlyGame): void {
    const skill = this.skillIn(game);
    const { position, velocity, ticksToServe } = game.ball;
    const arrival = ticksToServe === 0 ? simulateShot(game, position, velocity, this.side) : undefined;
    this.#looksAt = Infinity;
    if (arrival) return this.#prepare(game, skill, arrival);

    this.#shot = undefined;
    this.#goal = game.paddles[this.side].y * (1 - skill.recovery);
  }

  #prepare(game: ReadonlyGame, skill: Skill, arrival: Intercept): void {
    const { ball, rules, tick } = game;
    const paddle = game.paddles[this.side];
    const half = paddle.length / 2;
    const doubt = doubtAbout(ball.velocity, skill, rules) * half + skill.bounceError * arrival.afterBounce;
    const arrivalY = arrival.y + this.#misjudgement * doubt;

    // Rehearsing shots is slow, so in an arena it keeps to the first that it chose.
    if (!game.arena) this.#shot = undefined;
    const isLapse = this.#alertness < (skill.lapses * ball.rally) / TIRING_HITS;
    // In a lapse it falls short, on the side nearer the middle, where no wall can save it.
    const { place, swing } = isLapse
      ? { place: Math.sign(arrival.y) * NEAR_MISS, swing: 0 }
      : (this.#shot ??= chooseShot(game, this.side, arrivalY, skill));

    // To slice, it waits short of the spot and sweeps through as the ball arrives.
    this.#goal = arrivalY - place * half - swing * Hand.runUp(rules.paddleSpeed);
    this.#swing = swing;
    this.#swingsAt = swing === 0 ? Infinity : tick + ticksIn(arrival.seconds) - GEARS;
  }
}

/** In half paddle lengths. Anyone can read a ball that is nearly flat, or flatter than the serves they are used to. */
function doubtAbout({ x, y }: Velocity, skill: Skill, { serveSlopes }: Rules): number {
  const easySlope = Math.max(0.4, 0.9 * Math.max(...serveSlopes));
  const steepness = Math.max(0, Math.abs(y / x) - easySlope);
  return Math.min(skill.error + skill.steepError * steepness, MAX_DOUBT);
}
