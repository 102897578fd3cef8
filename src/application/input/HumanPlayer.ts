import { SECONDS_PER_TICK, type Intent, type Player, type ReadonlyGame } from '../../domain/game/index.ts';
import type { Side } from '../../domain/shared/index.ts';
import type { InputSystem } from './InputSystem.ts';
import type { PlayerActions } from './PlayerActions.ts';

/** Up and down the court, however it is rotated on the display. */
export type Move = 'up' | 'down';

/** Turns a person's actions into intents. Asking again before the next tick gives the same answer. */
export class HumanPlayer implements Player {
  #latest: Move = 'up';

  constructor(
    private readonly side: Side,
    private readonly actions: PlayerActions<Move>,
    private readonly input: InputSystem,
  ) {}

  intent(game: ReadonlyGame): Intent {
    const up = this.#strengthOf('up');
    const down = this.#strengthOf('down');
    if (up === 0 && down === 0) return this.#followTarget(game);

    this.input.clearTarget(this.side);
    // Fingers overlap when they roll from one key to the other, so the later key wins.
    if (up > 0 && down > 0) return this.#latest === 'up' ? -up : down;
    return down - up;
  }

  /** A key counts for every tick that it was down in, however briefly. */
  #strengthOf(move: Move): number {
    if (this.actions.justPressed(move)) this.#latest = move;
    return this.actions.isPressed(move) || this.actions.justReleased(move) ? this.actions.strength(move) : 0;
  }

  /** A position device only says where to go. The paddle gets there no faster than it would on keys. */
  #followTarget({ paddles, rules }: ReadonlyGame): Intent {
    const { y } = paddles[this.side];
    return ((this.input.targetY(this.side, rules.court) ?? y) - y) / (rules.paddleSpeed * SECONDS_PER_TICK);
  }
}
