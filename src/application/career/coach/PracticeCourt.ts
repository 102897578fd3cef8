import { categoryOf } from '../../../domain/career/index.ts';
import {
  createRules,
  Game,
  presets,
  ticksIn,
  type Intent,
  type Player,
  type ReadonlyGame,
  type Rules,
} from '../../../domain/game/index.ts';
import { simulateShot, Steering } from '../../../domain/opponent/index.ts';
import { Position, Velocity } from '../../../domain/shared/index.ts';
import { MatchRunner } from '../../game/MatchRunner.ts';
import type { HumanControls } from '../../input/HumanControls.ts';
import { rulesForSetup } from '../../session/rulesForSetup.ts';
import type { Settings } from '../../settings/Settings.ts';
import type { MatchSetup } from '../../setup/MatchSetup.ts';

const SETUP: MatchSetup = { left: 'human', right: 'cpu-1', rules: 'modern', target: 999, isPractice: true };

/** Long enough for the coach to get to the ball from anywhere. */
const TICKS_TO_FEED = ticksIn(1);

/** One ball from the coach. */
export interface Feed {
  /** The y that it starts from, and the y that it heads for. Beyond a wall, it bounces on the way. */
  readonly from: number;
  readonly to: number;
  readonly speed: number;
}

/** A real Game, in which the coach holds the right paddle and puts each ball into play. */
export class PracticeCourt {
  readonly runner: MatchRunner;
  readonly #game: Game;
  readonly #playerRules: Rules;

  /** As a wall, the coach fills its whole end and returns everything. Otherwise it steps out of the way. */
  constructor(humans: HumanControls, settings: Settings, isWall: boolean) {
    const usual = (this.#playerRules = rulesForSetup(SETUP, settings.value));
    const right = isWall ? presets.modern.court.height : usual.paddleLength.right;
    this.#game = new Game(createRules({ ...usual, paddleLength: { ...usual.paddleLength, right } }), 1);
    const left = humans.playersFor(SETUP)('left');
    this.runner = new MatchRunner(SETUP, this.#game, { left, right: new Feeder() });
    this.holdBall();
  }

  /** The length of the coach's own paddle is ignored. */
  get isAssisted(): boolean {
    const conditions = { rules: this.#playerRules, preset: presets.modern, wasSlowed: this.runner.wasSlowed };
    return categoryOf({ ...conditions, humans: ['left'] }) === 'assisted';
  }

  feed({ from, to, speed }: Feed): void {
    const x = this.#game.paddles.right.front - 1;
    const velocity = new Velocity(-speed, ((to - from) * speed) / (2 * x));
    this.#game.feedBall({ from: new Position(x, from), velocity, delayTicks: TICKS_TO_FEED });
    this.runner.match.refresh();
  }

  /** The coach keeps the ball until the next feed. */
  holdBall(): void {
    const { front, y } = this.#game.paddles.right;
    this.#game.feedBall({
      from: new Position(front - 1, y),
      velocity: new Velocity(-1, 0),
      delayTicks: Number.MAX_SAFE_INTEGER,
    });
    this.runner.step();
  }
}

/** The coach's paddle: it carries the ball to where it is fed from, and then keeps out of its way. */
class Feeder implements Player {
  readonly #steering = new Steering();

  intent(game: ReadonlyGame): Intent {
    const { ball, paddles, rules } = game;
    const { y } = paddles.right;
    const arrival = simulateShot(game, ball.position, ball.velocity, 'right')?.y;
    const isInTheWay = arrival !== undefined && Math.abs(arrival - y) < 110;
    const goal = ball.ticksToServe > 0 ? ball.position.y : isInTheWay ? arrival + (arrival > 0 ? -150 : 150) : y;
    return this.#steering.intentToward(goal - y, rules.paddleSpeed);
  }
}
