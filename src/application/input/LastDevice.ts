import { signal } from '@preact/signals-core';
import type { Display } from '../display/Display.ts';
import { padOf } from '../settings/keymap.ts';
import type { InputSystem } from './InputSystem.ts';

export type Device = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

/** What the player has in hand, so that hints can speak of that. */
export class LastDevice {
  readonly #device = signal<Device>('keyboard');

  constructor(input: InputSystem, display: Display) {
    if (display.isTouchScreen) this.use('touch');
    input.pressed.connect((control) => this.use(padOf(control) ? 'gamepad' : 'keyboard'));
  }

  get device(): Device {
    return this.#device.value;
  }

  use(device: Device): void {
    this.#device.value = device;
  }
}
