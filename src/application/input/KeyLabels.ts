import { signal } from '@preact/signals-core';
import { Key } from '../../domain/game/index.ts';
import type { Control } from './InputSystem.ts';

const NAMES: Readonly<Record<Key, string>> = { [Key.Escape]: 'Esc' };

/** What is printed on the player's own keys. Until the browser tells, a US keyboard is assumed. */
export class KeyLabels {
  readonly #printed = signal<Readonly<Record<Key, string>>>({});

  learn(key: Key, character: string): void {
    const label = character.toUpperCase();
    // Digit keys are known by their digit, even where typing one takes Shift.
    if (character.trim().length !== 1 || /^(Digit|Numpad)/.test(key) || label === this.labelOf(key)) return;
    this.#printed.value = { ...this.#printed.value, [key]: label.length === 1 ? label : character };
  }

  /** 'KeyW' is "W", and 'Pad1.StickUp' is "Pad 1 Stick Up". */
  labelOf(control: Control): string {
    const words = control.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])|\./g, ' ');
    return this.#printed.value[control] ?? NAMES[control] ?? words;
  }
}
