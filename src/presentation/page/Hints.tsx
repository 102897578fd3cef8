import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import type { Control } from '../../application/input/InputSystem.ts';
import { KeyLabels } from '../../application/input/KeyLabels.ts';
import { LastDevice } from '../../application/input/LastDevice.ts';
import { Features } from '../../application/navigation/Features.ts';
import { MENU_KEYMAP, padOf } from '../../application/settings/keymap.ts';
import { Keycap } from '../components/Keycap.tsx';

/** How to work a menu, in terms of the device in the player's hand. */
@injectable()
export class Hints {
  constructor(
    @inject(LastDevice) private readonly lastDevice: LastDevice,
    @inject(KeyLabels) private readonly labels: KeyLabels,
    @inject(Features) private readonly features: Features,
  ) {}

  /** A finger or a mouse needs no telling, and the arrows work only once Phaser has loaded. */
  forMenu({ canGoBack = true } = {}): ComponentChild {
    const { device } = this.lastDevice;
    const back = this.onDevice(MENU_KEYMAP.back);
    return (
      <p class="legend" aria-hidden="true">
        {this.features.has('court') && (device === 'keyboard' || device === 'gamepad') && (
          <>
            <span>
              <Keycap label="Up" /> <Keycap label="Down" /> Move
            </span>
            <span>{this.keycap(this.onDevice(MENU_KEYMAP.confirm) ?? 'Space')} Choose</span>
            {canGoBack && back && <span>{this.keycap(back)} Back</span>}
          </>
        )}
      </p>
    );
  }

  onDevice(controls: readonly Control[]): Control | undefined {
    return controls.find((control) => Boolean(padOf(control)) === (this.lastDevice.device === 'gamepad'));
  }

  keycap(control: Control): ComponentChild {
    return <Keycap key={control} label={this.labels.labelOf(control).replace(/^Pad \d /, '')} />;
  }
}
