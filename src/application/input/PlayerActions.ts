import type { Control } from './Control.ts';
import type { InputSystem } from './InputSystem.ts';

/** One player's view of the InputSystem, by action instead of by control. */
export class PlayerActions<Action extends string> {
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

  #any(action: Action, property: 'isPressed' | 'justPressed' | 'justReleased'): boolean {
    return !this.input.isIdle && this.controlsOf(action).some((control) => this.input.stateOf(control)?.[property]);
  }
}
