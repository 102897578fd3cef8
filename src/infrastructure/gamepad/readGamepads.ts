/** A copy of a gamepad's state. Some browsers keep changing the objects that they return. */
export interface GamepadSnapshot {
  /** For what never changes, such as its `id` and `mapping`. */
  readonly pad: Gamepad;
  readonly buttons: readonly number[];
  readonly axes: readonly number[];
}

export function readGamepads(): GamepadSnapshot[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => !!pad?.connected)
      .map((pad) => ({
        pad,
        buttons: pad.buttons.map((button) => button.value || Number(button.pressed)),
        axes: [...pad.axes],
      }));
  } catch {
    // Gamepads are withheld from some embedded pages, and by some browsers from plain HTTP.
    return [];
  }
}
