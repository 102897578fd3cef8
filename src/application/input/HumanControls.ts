import type { Player } from '../../domain/game/index.ts';
import type { Side } from '../../domain/shared/index.ts';
import { sideAtBottom } from '../display/CourtLayout.ts';
import type { Display } from '../display/Display.ts';
import { loneHumanIn, type MatchSetup } from '../setup/MatchSetup.ts';
import type { Control } from './Control.ts';
import { HumanPlayer, type Move } from './HumanPlayer.ts';
import type { InputSystem } from './InputSystem.ts';
import type { Direction, Keymap } from './keymap.ts';
import { PlayerActions } from './PlayerActions.ts';

/** Creates a HumanPlayer for each human seat, with the controls that the keymap gives to that side. */
export class HumanControls {
  constructor(
    private readonly input: InputSystem,
    private readonly settings: { readonly value: { readonly keymap: Keymap } },
    private readonly display: Display,
  ) {}

  /** For a new match. Pointers forget where they were in the last one. */
  playersFor(setup: MatchSetup): (side: Side) => Player {
    this.input.resetPositionDevices();
    return (side) => {
      const actions = new PlayerActions(this.input, (move: Move) => this.controlsForMove(move, side, setup));
      return new HumanPlayer(side, actions, this.input);
    };
  }

  /** Up and down always work. On an upright court, so do left and right. */
  controlsForMove(move: Move, side: Side, setup: MatchSetup): readonly Control[] {
    const controls = this.controlsOf(move, side, setup);
    const bottom = sideAtBottom(setup, this.display);
    if (!bottom) return controls;
    return [...controls, ...this.controlsOf((move === 'up') === (bottom === 'left') ? 'left' : 'right', side, setup)];
  }

  /** Someone who plays alone has both sides' controls. */
  controlsOf(direction: Direction, side: Side, setup: MatchSetup): readonly Control[] {
    const { keymap } = this.settings.value;
    return loneHumanIn(setup)
      ? [...keymap[`left ${direction}`], ...keymap[`right ${direction}`]]
      : keymap[`${side} ${direction}`];
  }

  endTick(): void {
    this.input.endTick();
  }

  /** For when a release could be missed, such as while another window has the focus. */
  releaseAll(): void {
    this.input.releaseAll();
  }
}
