import type { Side, Size } from '../../domain/shared/index.ts';

export type DeviceKind = 'keyboard' | 'gamepad' | 'mouse' | 'touch';

/** Port: something that a player steers with. Its adapter presses Controls on the InputSystem, or is a PositionDevice. */
export interface InputDevice {
  readonly kind: DeviceKind;
  /** Tells devices of one kind apart, as in Gamepad 1 and Gamepad 2. */
  readonly slot?: number;
}

/** Port: a device that says where a paddle should be, as a mouse or a finger does. */
export interface PositionDevice extends InputDevice {
  /** In court units from the centre spot, or undefined if the device is not steering that side. */
  targetY(side: Side, court: Size): number | undefined;
  /** Called when a key or a stick takes over that side's paddle. */
  clearTarget(side: Side): void;
  /** Called for a new match, and when the window loses the focus. */
  reset(): void;
}

export const KEYBOARD: InputDevice = { kind: 'keyboard' };
