import type { Key } from '../../domain/game/index.ts';
import { KEYBOARD, type InputDevice } from './InputDevice.ts';

/** Value object: anything that can be pressed, such as a key, a button or one direction of a stick. */
export interface Control {
  readonly device: InputDevice;
  /** Unique on its device, such as 'KeyW' or 'StickUp'. */
  readonly name: string;
}

export function keyControl(key: Key): Control {
  return { device: KEYBOARD, name: key };
}

export function gamepadControl(slot: number, name: string): Control {
  return { device: { kind: 'gamepad', slot }, name };
}

export function isKey({ device }: Control): boolean {
  return device.kind === 'keyboard';
}

export function isSameControl(one: Control, other: Control): boolean {
  return one.name === other.name && one.device.kind === other.device.kind && one.device.slot === other.device.slot;
}

export function includesControl(controls: readonly Control[], control: Control): boolean {
  return controls.some((other) => isSameControl(other, control));
}
