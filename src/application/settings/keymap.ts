import { Key } from '../../domain/game/index.ts';
import { SIDES, type Side } from '../../domain/shared/index.ts';
import type { Control } from '../input/InputSystem.ts';

/** Left and right move a paddle only while the court stands upright. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export type Command = 'serve' | 'pause';

/** Something that a player can give controls to. */
export type Binding = `${Side} ${Direction}` | Command;

export type Keymap = Readonly<Record<Binding, readonly Control[]>>;

export type MenuAction = Direction | 'confirm' | 'back';

export const BINDINGS: readonly Binding[] = [
  ...SIDES.flatMap((side) => DIRECTIONS.map((direction) => `${side} ${direction}` as const)),
  'serve',
  'pause',
];

/** For one binding. */
export const MAX_CONTROLS = 8;

const pushing = (pad: number, way: string): Control[] => [`Pad${pad}.Stick${way}`, `Pad${pad}.${way}`];
const onEitherPad = (button: string): Control[] => [`Pad1.${button}`, `Pad2.${button}`];

export const DEFAULT_KEYMAP: Keymap = {
  'left up': [Key.W, ...pushing(1, 'Up')],
  'left down': [Key.S, ...pushing(1, 'Down')],
  'left left': [Key.A, ...pushing(1, 'Left')],
  'left right': [Key.D, ...pushing(1, 'Right')],
  'right up': [Key.Up, ...pushing(2, 'Up')],
  'right down': [Key.Down, ...pushing(2, 'Down')],
  'right left': [Key.Left, ...pushing(2, 'Left')],
  'right right': [Key.Right, ...pushing(2, 'Right')],
  serve: [Key.Space, ...onEitherPad('A'), ...onEitherPad('Start')],
  pause: [Key.Escape, Key.P, ...onEitherPad('Start')],
};

/** These cannot be rebound, so no change of controls can lock a player out of the menus. */
export const MENU_KEYMAP: Readonly<Record<MenuAction, readonly Control[]>> = {
  up: [Key.Up, ...pushing(1, 'Up'), ...pushing(2, 'Up')],
  down: [Key.Down, ...pushing(1, 'Down'), ...pushing(2, 'Down')],
  left: [Key.Left, ...pushing(1, 'Left'), ...pushing(2, 'Left')],
  right: [Key.Right, ...pushing(1, 'Right'), ...pushing(2, 'Right')],
  confirm: onEitherPad('A'),
  back: [Key.Escape, ...onEitherPad('B')],
};

/** The number of the gamepad that a control is on, or undefined for a key. */
export function padOf(control: Control): number | undefined {
  return control.startsWith('Pad') ? Number(control[3]) : undefined;
}

/** Shortcuts, Tab and the function keys stay with the browser, and cannot be given to an action. */
export function isBrowserKey(press: { code: string; ctrlKey: boolean; metaKey: boolean; altKey: boolean }): boolean {
  return press.ctrlKey || press.metaKey || press.altKey || /^(Tab|F\d+|)$/.test(press.code);
}
