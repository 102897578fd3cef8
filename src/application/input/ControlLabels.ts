import { signal } from '@preact/signals-core';
import { Key } from '../../domain/game/index.ts';
import { isKey, keyControl, type Control } from './Control.ts';

const NAMES: Readonly<Record<Key, string>> = { [Key.Escape]: 'Esc' };

/** Names controls for the player. Keys are named as on a US keyboard until the browser reports the layout. */
export class ControlLabels {
  readonly #printed = signal<Readonly<Record<Key, string>>>({});

  learn(key: Key, character: string): void {
    const label = character.toUpperCase();
    // Digit keys are named by their digit, even where typing one takes Shift.
    if (character.trim().length !== 1 || /^(Digit|Numpad)/.test(key) || label === this.nameOf(keyControl(key))) return;
    this.#printed.value = { ...this.#printed.value, [key]: label.length === 1 ? label : character };
  }

  /** Without its device, as in "W" or "Stick Up". */
  nameOf({ name }: Control): string {
    const words = name.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
    return this.#printed.value[name] ?? NAMES[name] ?? words;
  }

  /** With its device, as in "W" or "Pad 1 Stick Up". */
  labelOf(control: Control): string {
    return isKey(control) ? this.nameOf(control) : `Pad ${control.device.slot} ${this.nameOf(control)}`;
  }
}
