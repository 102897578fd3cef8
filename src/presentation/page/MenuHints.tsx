import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { isKey, keyControl, type Control } from '../../application/input/Control.ts';
import { ControlLabels } from '../../application/input/ControlLabels.ts';
import { InputSystem } from '../../application/input/InputSystem.ts';
import { MENU_KEYMAP } from '../../application/input/keymap.ts';
import { FeatureLoader } from '../../application/navigation/FeatureLoader.ts';
import { Key } from '../../domain/game/index.ts';
import { Keycap } from '../components/Keycap.tsx';

/** Shows how to use a menu with the device that was used last. */
@injectable()
export class MenuHints {
  constructor(
    @inject(InputSystem) private readonly input: InputSystem,
    @inject(ControlLabels) private readonly labels: ControlLabels,
    @inject(FeatureLoader) private readonly features: FeatureLoader,
  ) {}

  /** Touch and the mouse need no hint, and the arrows work only once Phaser has loaded. */
  forMenu({ canGoBack = true } = {}): ComponentChild {
    const device = this.input.lastDevice;
    const back = this.firstOnLastDevice(MENU_KEYMAP.back);
    return (
      <p class="menu-hints" aria-hidden="true">
        {this.features.has('court') && (device === 'keyboard' || device === 'gamepad') && (
          <>
            <span>
              <Keycap label="Up" /> <Keycap label="Down" /> Move
            </span>
            <span>{this.keycap(this.firstOnLastDevice(MENU_KEYMAP.confirm) ?? keyControl(Key.Space))} Choose</span>
            {canGoBack && back && <span>{this.keycap(back)} Back</span>}
          </>
        )}
      </p>
    );
  }

  firstOnLastDevice(controls: readonly Control[]): Control | undefined {
    return controls.find((control) => isKey(control) !== (this.input.lastDevice === 'gamepad'));
  }

  keycap(control: Control): ComponentChild {
    return <Keycap label={this.labels.nameOf(control)} />;
  }
}
