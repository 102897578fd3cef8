import { gamepadControl, isKey, keyControl, type Control } from '../../../application/input/Control.ts';

/** A key is stored as its code, such as 'KeyW', and a gamepad's control with its slot, such as 'Pad1.StickUp'. */
export function encodeControl(control: Control): string {
  return isKey(control) ? control.name : `Pad${control.device.slot}.${control.name}`;
}

export function decodeControl(text: string): Control {
  const [, slot, name] = /^Pad(\d)\.(.+)$/.exec(text) ?? [];
  return name ? gamepadControl(Number(slot), name) : keyControl(text);
}
