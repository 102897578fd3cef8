import type { KeyboardEvent, KeyboardListener } from '../../domain/game/index.ts';
import { Signal } from '../../domain/shared/index.ts';

/** Anything that can be pressed, by name: a key such as 'KeyW', or a part of a gamepad such as 'Pad1.StickUp'. */
export type Control = string;

export interface ControlState {
  isPressed: boolean;
  /** Both of these last until the next tick, so a tap between two ticks is never missed. */
  justPressed: boolean;
  justReleased: boolean;
  /** From 0 to 1: how hard it is pressed, or was until it was just released. */
  strength: number;
}

/** The state of every control, shared by all players. */
export class InputSystem implements KeyboardListener {
  readonly pressed = new Signal<[control: Control]>();
  readonly #active = new Map<Control, ControlState>();

  get isAtRest(): boolean {
    return this.#active.size === 0;
  }

  onKeyboard({ key, isDown, isRepeat }: KeyboardEvent): void {
    if (isDown) this.press(key, 1, !isRepeat);
    else this.release(key);
  }

  /** A press that is only still held, from before a `releaseAll`, moves a paddle but gives no command. */
  press(control: Control, strength: number, isNew: boolean): void {
    const state = this.#active.get(control);
    if (state?.isPressed) {
      state.strength = strength;
      return;
    }
    this.#active.set(control, { isPressed: true, justPressed: true, justReleased: false, strength });
    if (isNew) this.pressed.emit(control);
  }

  release(control: Control): void {
    const state = this.#active.get(control);
    if (!state?.isPressed) return;
    state.isPressed = false;
    state.justReleased = true;
  }

  releaseAll(): void {
    this.#active.clear();
  }

  /** Undefined for a control at rest. */
  stateOf(control: Control): Readonly<ControlState> | undefined {
    return this.#active.get(control);
  }

  /** What has just happened has been acted on. */
  settle(): void {
    for (const [control, state] of this.#active) {
      if (state.isPressed) state.justPressed = false;
      else this.#active.delete(control);
    }
  }
}
