import { SECONDS_PER_TICK, type Intent, type Player, type ReadonlyGame } from '../../domain/game/index.ts';
import type { Side } from '../../domain/shared/index.ts';
import type { InputHandler } from './InputHandler.ts';
import type { Pointers } from './Pointers.ts';

/** Up and down the court, whichever way round it is drawn. */
export type Move = 'up' | 'down';

/** Turns a person's actions into intents. Asking again before the next tick gives the same answer. */
export class HumanPlayer implements Player {
  #latest: Move = 'up';

  constructor(
    private readonly side: Side,
    private readonly actions: InputHandler<Move>,
    private readonly pointers: Pointers,
  ) {}

  intent(game: ReadonlyGame): Intent {
    const up = this.#push('up');
    const down = this.#push('down');
    if (up === 0 && down === 0) return this.#followPointer(game);

    this.pointers.forgetGoal(this.side);
    // Fingers overlap when they roll from one key to the other, and the later one is what is meant.
    if (up > 0 && down > 0) return this.#latest === 'up' ? -up : down;
    return down - up;
  }

  /** A key counts for every tick that it was down in, however briefly. */
  #push(move: Move): number {
    if (this.actions.justPressed(move)) this.#latest = move;
    return this.actions.isPressed(move) || this.actions.justReleased(move) ? this.actions.strength(move) : 0;
  }

  /** A pointer only says where to go. The paddle gets there no faster than it would on keys. */
  #followPointer({ paddles, rules }: ReadonlyGame): Intent {
    const { y } = paddles[this.side];
    return ((this.pointers.goalOf(this.side) ?? y) - y) / (rules.paddleSpeed * SECONDS_PER_TICK);
  }
}
