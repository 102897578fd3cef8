import { signal } from '@preact/signals-core';
import type { KeyboardEvent } from '../../domain/game/index.ts';
import type { KeyboardListener } from '../../domain/game/index.ts';
import { Signal, type Side, type Size } from '../../domain/shared/index.ts';
import type { Display } from '../display/Display.ts';
import { isSameControl, keyControl, type Control } from './Control.ts';
import type { DeviceKind, InputDevice, PositionDevice } from './InputDevice.ts';

export interface ControlState {
  readonly control: Control;
  isPressed: boolean;
  /** Both of these last until the next tick, so a tap between two ticks is never missed. */
  justPressed: boolean;
  justReleased: boolean;
  /** From 0 to 1: how hard it is pressed, or was until it was just released. */
  strength: number;
}

/** The state of every input device, shared by all players. */
export class InputSystem implements KeyboardListener {
  readonly pressed = new Signal<[control: Control]>();
  readonly #positionDevices: PositionDevice[] = [];
  readonly #lastDevice = signal<DeviceKind>('keyboard');
  #active: ControlState[] = [];

  constructor(display: Display) {
    if (display.isTouchScreen) this.markUsed({ kind: 'touch' });
  }

  /** The kind of device that was used last. Hints are written for it. */
  get lastDevice(): DeviceKind {
    return this.#lastDevice.value;
  }

  get isIdle(): boolean {
    return this.#active.length === 0;
  }

  markUsed({ kind }: InputDevice): void {
    this.#lastDevice.value = kind;
  }

  addPositionDevice(device: PositionDevice): void {
    this.#positionDevices.push(device);
  }

  onKeyboard({ key, isDown, isRepeat }: KeyboardEvent): void {
    if (isDown) this.press(keyControl(key), 1, !isRepeat);
    else this.release(keyControl(key));
  }

  /** A control that has been held since before a `releaseAll` is not new: it moves a paddle, but gives no command. */
  press(control: Control, strength: number, isNew: boolean): void {
    const state = this.stateOf(control);
    if (state?.isPressed) return void (state.strength = strength);
    const others = this.#active.filter((other) => other !== state);
    this.#active = [...others, { control, isPressed: true, justPressed: true, justReleased: false, strength }];
    if (!isNew) return;
    this.markUsed(control.device);
    this.pressed.emit(control);
  }

  release(control: Control): void {
    const state = this.stateOf(control);
    if (!state?.isPressed) return;
    state.isPressed = false;
    state.justReleased = true;
  }

  /** Undefined for a control that is neither pressed nor just released. */
  stateOf(control: Control): ControlState | undefined {
    return this.#active.find((state) => isSameControl(state.control, control));
  }

  /** Where a position device wants a side's paddle. If several do, the kind that was used last decides. */
  targetY(side: Side, court: Size): number | undefined {
    let target: number | undefined;
    for (const device of this.#positionDevices) {
      if (target === undefined || device.kind === this.lastDevice) target = device.targetY(side, court) ?? target;
    }
    return target;
  }

  clearTarget(side: Side): void {
    for (const device of this.#positionDevices) device.clearTarget(side);
  }

  resetPositionDevices(): void {
    for (const device of this.#positionDevices) device.reset();
  }

  releaseAll(): void {
    this.#active = [];
    this.resetPositionDevices();
  }

  /** Clears `justPressed` and `justReleased`, once the players have seen them. */
  endTick(): void {
    if (this.isIdle) return;
    this.#active = this.#active.filter(({ isPressed }) => isPressed);
    for (const state of this.#active) state.justPressed = false;
  }
}
