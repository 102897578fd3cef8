import { Key } from '../../domain/game/index.ts';
import { SIDES, type Side } from '../../domain/shared/index.ts';
import { gamepadControl, keyControl, type Control } from './Control.ts';

/** Left and right move a paddle only while the court stands upright. */
const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export type CommandBinding = 'serve' | 'pause';

/** An action that a player can bind controls to. */
export type Binding = `${Side} ${Direction}` | CommandBinding;

export type Keymap = Readonly<Record<Binding, readonly Control[]>>;

export type MenuAction = Direction | 'confirm' | 'back';

export const bindingsOf = (side: Side): Binding[] => DIRECTIONS.map((direction) => `${side} ${direction}` as const);

export const BINDINGS: readonly Binding[] = [...SIDES.flatMap(bindingsOf), 'serve', 'pause'];

/** For one binding. */
export const MAX_CONTROLS = 8;

const stickAndDpad = (slot: number, direction: string): Control[] =>
  [`Stick${direction}`, direction].map((name) => gamepadControl(slot, name));
const onEitherPad = (button: string): Control[] => [1, 2].map((slot) => gamepadControl(slot, button));

export const DEFAULT_KEYMAP: Keymap = {
  'left up': [keyControl(Key.W), ...stickAndDpad(1, 'Up')],
  'left down': [keyControl(Key.S), ...stickAndDpad(1, 'Down')],
  'left left': [keyControl(Key.A), ...stickAndDpad(1, 'Left')],
  'left right': [keyControl(Key.D), ...stickAndDpad(1, 'Right')],
  'right up': [keyControl(Key.Up), ...stickAndDpad(2, 'Up')],
  'right down': [keyControl(Key.Down), ...stickAndDpad(2, 'Down')],
  'right left': [keyControl(Key.Left), ...stickAndDpad(2, 'Left')],
  'right right': [keyControl(Key.Right), ...stickAndDpad(2, 'Right')],
  serve: [keyControl(Key.Space), ...onEitherPad('A'), ...onEitherPad('Start')],
  pause: [keyControl(Key.Escape), keyControl(Key.P), ...onEitherPad('Start')],
};

/** These cannot be rebound, so no change of controls can lock a player out of the menus. */
export const MENU_KEYMAP: Readonly<Record<MenuAction, readonly Control[]>> = {
  up: [keyControl(Key.Up), ...stickAndDpad(1, 'Up'), ...stickAndDpad(2, 'Up')],
  down: [keyControl(Key.Down), ...stickAndDpad(1, 'Down'), ...stickAndDpad(2, 'Down')],
  left: [keyControl(Key.Left), ...stickAndDpad(1, 'Left'), ...stickAndDpad(2, 'Left')],
  right: [keyControl(Key.Right), ...stickAndDpad(1, 'Right'), ...stickAndDpad(2, 'Right')],
  confirm: onEitherPad('A'),
  back: [keyControl(Key.Escape), ...onEitherPad('B')],
};

/** Shortcuts, Tab and the function keys stay with the browser, and cannot be bound. */
export function isBrowserKey(press: { code: string; ctrlKey: boolean; metaKey: boolean; altKey: boolean }): boolean {
  return press.ctrlKey || press.metaKey || press.altKey || /^(Tab|F\d+|)$/.test(press.code);
}
