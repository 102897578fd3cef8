import { Signal } from '../../domain/shared/index.ts';
import type { Display } from '../display/Display.ts';
import { padOf } from '../settings/keymap.ts';
import type { InputSystem } from './InputSystem.ts';

export type Device = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

/** What the player has in hand, so that hints can speak of that. */
export class LastDevice {
  readonly changed = new Signal();
  #device: Device;

  constructor(input: InputSystem, display: Display) {
    this.#device = display.isTouchScreen ? 'touch' : 'keyboard';
    input.pressed.connect((control) => this.use(padOf(control) ? 'gamepad' : 'keyboard'));
  }

  get device(): Device {
    return this.#device;
  }

  use(device: Device): void {
    if (device === this.#device) return;
    this.#device = device;
    this.changed.emit();
  }
}
