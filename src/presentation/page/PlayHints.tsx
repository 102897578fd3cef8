import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { HumanControls } from '../../application/input/HumanControls.ts';
import type { Control } from '../../application/input/InputSystem.ts';
import { LastDevice } from '../../application/input/LastDevice.ts';
import { padOf, type Command } from '../../application/settings/keymap.ts';
import { Settings } from '../../application/settings/Settings.ts';
import { loneHumanIn, type MatchSetup } from '../../application/setup/MatchSetup.ts';
import type { Side } from '../../domain/shared/index.ts';
import { SIDE_NUMBERS } from '../text/names.ts';
import { Hints } from './Hints.tsx';

/** How to play, in terms of the device in the player's hand and the controls they have chosen. */
@injectable()
export class PlayHints {
  constructor(
    @inject(LastDevice) private readonly lastDevice: LastDevice,
    @inject(Settings) private readonly settings: Settings,
    @inject(HumanControls) private readonly humans: HumanControls,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  toStart(): ComponentChild {
    const { device } = this.lastDevice;
    const control = this.#controlFor('serve');
    if (device === 'touch') return 'Tap to start';
    return device === 'mouse' || !control ? 'Click to start' : <>Press {this.hints.keycap(control)} to start</>;
  }

  toPause(): ComponentChild {
    const control = this.#controlFor('pause');
    return this.lastDevice.device !== 'touch' && control && <>{this.hints.keycap(control)} Pause</>;
  }

  toMove(side: Side, setup: MatchSetup, isUpright: boolean): ComponentChild {
    const { device } = this.lastDevice;
    const isAlone = loneHumanIn(setup) !== undefined;
    if (device === 'touch') return isAlone ? 'Drag anywhere to move' : 'Drag in this half';
    if (device === 'gamepad' && isAlone) return 'Stick or d-pad to move';

    const keys = (isUpright ? (['left', 'right'] as const) : (['up', 'down'] as const)).map((direction) => (
      <span key={direction} class="keys">
        <span class="unseen">Move {direction}:</span>
        {this.humans
          .controlsOf(direction, side, setup)
          .filter((control) => !padOf(control))
          .map((key) => this.hints.keycap(key))}
      </span>
    ));
    if (device === 'mouse' && isAlone) return ['Move the mouse, or', keys];
    // Of two players, one may have no pad.
    return device === 'gamepad' ? [`Gamepad ${SIDE_NUMBERS[side]}, or`, keys] : keys;
  }

  #controlFor(command: Command): Control | undefined {
    return this.hints.onDevice(this.settings.value.keymap[command]);
  }
}
