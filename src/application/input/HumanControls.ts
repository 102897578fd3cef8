import type { Player } from '../../domain/game/index.ts';
import type { Side, Size } from '../../domain/shared/index.ts';
import { sideAtBottom } from '../display/CourtLayout.ts';
import type { Display } from '../display/Display.ts';
import type { Direction } from '../settings/keymap.ts';
import type { Settings } from '../settings/Settings.ts';
import { loneHumanIn, type MatchSetup } from '../setup/MatchSetup.ts';
import { HumanPlayer, type Move } from './HumanPlayer.ts';
import { InputHandler } from './InputHandler.ts';
import type { Control, InputSystem } from './InputSystem.ts';
import type { Pointers } from './Pointers.ts';

/** Seats people at the controls. */
export class HumanControls {
  constructor(
    private readonly input: InputSystem,
    private readonly pointers: Pointers,
    private readonly settings: Settings,
    private readonly display: Display,
  ) {}

  /** Clears the table for a new match, and gives the way to make its players. */
  seat(setup: MatchSetup, court: Size): (side: Side) => Player {
    this.pointers.seat(setup, court);
    return (side) => {
      const actions = new InputHandler(this.input, (move: Move) => this.controlsThat(move, side, setup));
      return new HumanPlayer(side, actions, this.pointers);
    };
  }

  /** Up and down always work. On an upright court, so does the way that the paddle is seen to go. */
  controlsThat(move: Move, side: Side, setup: MatchSetup): readonly Control[] {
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

  settle(): void {
    this.input.settle();
  }

  /** For when releases may go unseen, as they do while another window has the focus. */
  letGo(): void {
    this.input.releaseAll();
    this.pointers.releaseAll();
  }
}
