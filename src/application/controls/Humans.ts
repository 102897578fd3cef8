import { SIDES, type Side } from '../../domain/geometry/Side.ts';
import type { Player } from '../../domain/loop/Player.ts';
import { loneHumanIn, type MatchSetup } from '../match/MatchSetup.ts';
import { HumanPlayer } from './HumanPlayer.ts';
import { InputHandler } from './InputHandler.ts';
import type { Control, InputSystem } from './InputSystem.ts';
import { KEYMAP, type Move } from './keymap.ts';

/** Seats people at the controls. */
export class Humans {
  constructor(private readonly input: InputSystem) {}

  playerFor(side: Side, setup: MatchSetup): Player {
    return new HumanPlayer(new InputHandler(this.input, (move: Move) => this.controlsOf(move, side, setup)));
  }

  /** Someone who plays alone has both sides' controls. */
  controlsOf(move: Move, side: Side, setup: MatchSetup): readonly Control[] {
    return (loneHumanIn(setup) ? SIDES : [side]).flatMap((owner) => KEYMAP[owner][move]);
  }

  settle(): void {
    this.input.settle();
  }
}
