import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Humans } from '../../application/controls/Humans.ts';
import type { Control } from '../../application/controls/InputSystem.ts';
import { KeyLabels } from '../../application/controls/KeyLabels.ts';
import { MENU_KEYMAP, padOf, type Command } from '../../application/controls/keymap.ts';
import { LastDevice } from '../../application/controls/LastDevice.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { loneHumanIn, type MatchSetup } from '../../application/match/MatchSetup.ts';
import { Settings } from '../../application/memory/Settings.ts';
import type { Side } from '../../domain/geometry/Side.ts';
import { Keycap } from '../parts/Keycap.tsx';
import { SIDE_NUMBERS } from './names.ts';

/** How to play, in terms of the device in the player's hand and the controls they have chosen. */
@injectable()
export class Hints {
  constructor(
    @inject(LastDevice) private readonly lastDevice: LastDevice,
    @inject(KeyLabels) private readonly labels: KeyLabels,
    @inject(Settings) private readonly settings: Settings,
    @inject(Humans) private readonly humans: Humans,
    @inject(MatchHost) private readonly host: MatchHost,
  ) {}

  toStart(): ComponentChild {
    const { device } = this.lastDevice;
    const control = this.#controlFor('serve');
    if (device === 'touch') return 'Tap to start';
    return device === 'mouse' || !control ? 'Click to start' : <>Press {this.#keycap(control)} to start</>;
  }

  toPause(): ComponentChild {
    const control = this.#controlFor('pause');
    return this.lastDevice.device !== 'touch' && control && <>{this.#keycap(control)} Pause</>;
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
          .map((key) => this.#keycap(key))}
      </span>
    ));
    if (device === 'mouse' && isAlone) return ['Move the mouse, or', keys];
    // Of two players, one may have no pad.
    return device === 'gamepad' ? [`Gamepad ${SIDE_NUMBERS[side]}, or`, keys] : keys;
  }

  /** A finger or a mouse needs no telling, and the arrows work only once Phaser has loaded. */
  forMenu({ canGoBack = true } = {}): ComponentChild {
    const { device } = this.lastDevice;
    const back = this.#onDevice(MENU_KEYMAP.back);
    return (
      <p class="legend" aria-hidden="true">
        {this.host.isCourtReady && (device === 'keyboard' || device === 'gamepad') && (
          <>
            <span>
              <Keycap label="Up" /> <Keycap label="Down" /> Move
            </span>
            <span>{this.#keycap(this.#onDevice(MENU_KEYMAP.confirm) ?? 'Space')} Choose</span>
            {canGoBack && back && <span>{this.#keycap(back)} Back</span>}
          </>
        )}
      </p>
    );
  }

  #controlFor(command: Command): Control | undefined {
    return this.#onDevice(this.settings.value.keymap[command]);
  }

  #onDevice(controls: readonly Control[]): Control | undefined {
    return controls.find((control) => Boolean(padOf(control)) === (this.lastDevice.device === 'gamepad'));
  }

  #keycap(control: Control): ComponentChild {
    return <Keycap key={control} label={this.labels.labelOf(control).replace(/^Pad \d /, '')} />;
  }
}
