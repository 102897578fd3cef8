import type { Intent } from '../../domain/game/Intent.ts';
import type { Player } from '../../domain/loop/Player.ts';
import type { InputHandler } from './InputHandler.ts';
import type { Move } from './keymap.ts';

/** Turns a person's actions into intents. Asking again before the next tick gives the same answer. */
export class HumanPlayer implements Player {
  #latest: Move = 'up';

  constructor(private readonly actions: InputHandler<Move>) {}

  intent(): Intent {
    const up = this.#push('up');
    const down = this.#push('down');
    // Fingers overlap when they roll from one key to the other, and the later one is what is meant.
    if (up > 0 && down > 0) return this.#latest === 'up' ? -up : down;
    return down - up;
  }

  /** A key counts for every tick that it was down in, however briefly. */
  #push(move: Move): number {
    if (this.actions.justPressed(move)) this.#latest = move;
    return this.actions.isPressed(move) || this.actions.justReleased(move) ? this.actions.strength(move) : 0;
  }
}
