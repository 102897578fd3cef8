/** A copy of a gamepad's state. Some browsers keep changing the objects that they hand out. */
export interface GamepadSnapshot {
  readonly index: number;
  readonly id: string;
  readonly mapping: string;
  readonly buttons: readonly number[];
  readonly axes: readonly number[];
}

export function readGamepads(): GamepadSnapshot[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => !!pad?.connected)
      .map(({ index, id, mapping, buttons, axes }) => ({
        index,
        id,
        mapping,
        buttons: buttons.map(({ value, pressed }) => value || Number(pressed)),
        axes: [...axes],
      }));
  } catch {
    // Gamepads are withheld from some embedded pages, and by some browsers from plain HTTP.
    return [];
  }
}
