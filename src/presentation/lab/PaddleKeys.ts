import { includesControl, keyControl } from '../../application/input/Control.ts';
import type { HumanControls } from '../../application/input/HumanControls.ts';
import type { Move } from '../../application/input/HumanPlayer.ts';
import type { LabSession } from '../../application/lab/LabSession.ts';
import type { KeyboardDispatcher, KeyboardEvent, KeyboardListener } from '../../domain/game/index.ts';
import { Signal } from '../../domain/shared/index.ts';

/** Passes on the key events that steer the lab's paddle. */
export class PaddleKeys implements KeyboardListener {
  readonly received = new Signal<[event: KeyboardEvent]>();

  constructor(
    private readonly lab: LabSession,
    private readonly humans: HumanControls,
    keyboard: KeyboardDispatcher,
  ) {
    keyboard.addListener(this);
  }

  onKeyboard(event: KeyboardEvent): void {
    if (event.isRepeat || !this.lab.isOpen) return;
    const steers = (move: Move): boolean =>
      includesControl(this.humans.controlsForMove(move, 'left', this.lab.match.setup), keyControl(event.key));
    if (steers('up') || steers('down')) this.received.emit(event);
  }
}
