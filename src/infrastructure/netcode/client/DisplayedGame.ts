import type { Game, ReadonlyGame, Rules, Snapshot, Status } from '../../../domain/game/index.ts';
import { perSide } from '../../../domain/shared/index.ts';

/**
 * A read-only view that combines three moments of an online match: the ball and the arena as they are drawn, the
 * paddles as they are now, and the score as it has been announced. No Game is ever in this combined state.
 */
export class DisplayedGame implements ReadonlyGame {
  readonly #drawn: Game;
  readonly #announced: Game;
  paddles: ReadonlyGame['paddles'];

  constructor(private readonly present: ReadonlyGame) {
    this.#drawn = present.fork();
    this.#announced = present.fork();
    this.paddles = present.paddles;
  }

  show(drawn: Snapshot, announced: Snapshot): void {
    this.#drawn.restore(drawn);
    this.#announced.restore(announced);
    this.paddles = perSide((side) => {
      const paddle = this.present.paddles[side];
      const { x, y, front, swing } = paddle;
      // A paddle changes its length when the ball is drawn collecting the power-up, and not before.
      return { x, y, front, swing, length: this.#drawn.paddles[side].length, yAfter: paddle.yAfter.bind(paddle) };
    });
  }

  get rules(): Rules {
    return this.#drawn.rules;
  }

  get arena(): ReadonlyGame['arena'] {
    return this.#drawn.arena;
  }

  get court(): ReadonlyGame['court'] {
    return this.#drawn.court;
  }

  get tick(): number {
    return this.#drawn.tick;
  }

  get ball(): ReadonlyGame['ball'] {
    return this.#drawn.ball;
  }

  get status(): Status {
    return this.#announced.status;
  }

  get scoreBoard(): ReadonlyGame['scoreBoard'] {
    return this.#announced.scoreBoard;
  }

  fork(): Game {
    return this.#drawn.fork();
  }
}
