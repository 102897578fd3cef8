import type { PadReading } from './PadControls.ts';
import type { GamepadSnapshot } from './readGamepads.ts';

const DPAD_START = 12;
/** The seventeenth is the Home button, which belongs to the system. */
const STANDARD_BUTTONS = 16;

/** Where browsers put a hat switch on Windows and macOS. */
const HAT_AXIS = 9;
/** Its positions, clockwise from up, are spread evenly from -1 to 1. At rest it reads more than 1, or 0 at first. */
const HAT_POSITIONS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

/**
 * The Gamepad specification promises nothing about the layout of a pad whose `mapping` is not 'standard'.
 * Such a pad keeps what is nearly always in the same place, and its d-pad is looked for among the axes.
 */
export function toStandardLayout({ pad, buttons, axes }: GamepadSnapshot): PadReading {
  const id = idOf(pad);
  if (pad.mapping === 'standard') return { id, buttons: buttons.slice(0, STANDARD_BUTTONS), axes: axes.slice(0, 4) };

  const [x, y] = dpadFrom(axes);
  const dpad = [y === -1, y === 1, x === -1, x === 1].map(Number);
  const before = Array.from({ length: DPAD_START }, (_, index) => buttons[index] ?? 0);
  // Only the first two axes are likely to be a stick. The next may be triggers, at rest at -1.
  return { id, buttons: [...before, ...dpad, ...buttons.slice(DPAD_START)], axes: axes.slice(0, 2) };
}

export function idOf({ index, id }: Gamepad): string {
  return `${index} ${id}`;
}

function dpadFrom(axes: readonly number[]): readonly number[] {
  // Linux gives a hat two axes of its own, after the two sticks and two triggers.
  if (axes.length === 8) return axes.slice(6);
  const position = (((axes[HAT_AXIS] ?? 0) + 1) / 2) * (HAT_POSITIONS.length - 1);
  return HAT_POSITIONS.find((_, index) => Math.abs(position - index) < 0.05) ?? [];
}
