import type { Control, ControlState, InputSystem } from './InputSystem.ts';

/** One player's window on the shared input system. It answers in actions, so nobody asks about keys. */
export class InputHandler<Action extends string> {
  constructor(
    private readonly input: InputSystem,
    private readonly controlsOf: (action: Action) => readonly Control[],
  ) {}

  isPressed(action: Action): boolean {
    return this.#any(action, 'isPressed');
  }

  justPressed(action: Action): boolean {
    return this.#any(action, 'justPressed');
  }

  justReleased(action: Action): boolean {
    return this.#any(action, 'justReleased');
  }

  /** From 0 to 1. */
  strength(action: Action): number {
    return Math.max(0, ...this.controlsOf(action).map((control) => this.input.stateOf(control)?.strength ?? 0));
  }

  #any(action: Action, property: Exclude<keyof ControlState, 'strength'>): boolean {
    return !this.input.isAtRest && this.controlsOf(action).some((control) => this.input.stateOf(control)?.[property]);
  }
}
