import type { Random } from '../chance/Random.ts';
import type { Intent } from '../game/Intent.ts';
import { ticksIn } from '../game/time.ts';
import type { VisibleGame } from '../game/VisibleGame.ts';
import { clamp } from '../geometry/clamp.ts';
import type { Side } from '../geometry/Side.ts';
import type { Player } from '../loop/Player.ts';
import { forecast } from './forecast.ts';
import type { Skill } from './levels.ts';

/** Within this distance of its goal the paddle slows down, as a hand does. */
const BRAKING_DISTANCE = 24;

/** Predicts where the ball will arrive, a little late and a little wrong, and goes there. */
export class Cpu implements Player {
  #seenVelocity = 0;
  #looksAt = Infinity;
  #misjudgement = 0;
  #goal = 0;

  constructor(
    private readonly side: Side,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

  intent(game: VisibleGame): Intent {
    this.#notice(game);
    if (game.tick >= this.#looksAt) this.#look(game);
    return clamp((this.#goal - game.paddles[this.side].y) / BRAKING_DISTANCE, -1, 1);
  }

  /** A serve or a hit starts a new shot, which takes time to react to. */
  #notice({ ball, tick }: VisibleGame): void {
    const velocity = ball.ticksToServe > 0 ? 0 : ball.velocity.x;
    if (velocity === this.#seenVelocity) return;

    this.#seenVelocity = velocity;
    this.#looksAt = tick + ticksIn(this.skill.reaction);
    this.#misjudgement = this.random.scatter();
  }

  #look(game: VisibleGame): void {
    const isOncoming = game.ball.ticksToServe === 0 && game.ball.velocity.heading === this.side;
    this.#looksAt = isOncoming ? game.tick + ticksIn(this.skill.reaction) : Infinity;
    this.#goal = isOncoming ? this.#judgeArrival(game) : 0;
  }

  #judgeArrival(game: VisibleGame): number {
    const paddle = game.paddles[this.side];
    const { y, bounces } = forecast(game, paddle);
    const error = this.skill.error * (1 + bounces * this.skill.errorPerBounce);
    return y + (this.#misjudgement * error * paddle.length) / 2;
  }
}
