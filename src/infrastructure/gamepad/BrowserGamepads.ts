import { inject, injectable } from 'inversify';
import { Gamepads, type PadReading } from '../../application/controls/Gamepads.ts';
import type { Motors } from '../../application/controls/Rumble.ts';
import { Frames } from '../../application/match/Frames.ts';
import { GamepadDetector } from './GamepadDetector.ts';
import { readGamepads, type GamepadSnapshot } from './readGamepads.ts';

/** About as long as a quick press of a button. */
const MENU_POLL_MS = 90;

/**
 * While a pad is plugged in, reads it before each frame, and on a slow timer for the menus, which have none.
 * Phaser's gamepad plugin is passed over because it cannot cope with a pad being swapped.
 */
@injectable()
export class BrowserGamepads implements Motors {
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    @inject(Gamepads) private readonly gamepads: Gamepads,
    @inject(Frames) frames: Frames,
    @inject(GamepadDetector) detector: GamepadDetector,
  ) {
    for (const pads of detector.backlog.splice(0)) gamepads.update(pads.map(readingOf));
    const poll = (): void => this.#poll();
    frames.due.connect(() => {
      if (this.#timer !== undefined) poll();
    });
    addEventListener('gamepadconnected', poll);
    addEventListener('gamepaddisconnected', poll);
    poll();
  }

  shake(padId: string, strength: number, ms: number): void {
    const pad = navigator.getGamepads().find((candidate) => candidate && idOf(candidate) === padId);
    const effect = { duration: ms, strongMagnitude: strength, weakMagnitude: strength };
    // The promise rejects for a pad whose motors have no such effect.
    pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
  }

  #poll(): void {
    const pads = readGamepads();
    if (pads.length > 0) {
      this.#timer ??= setInterval(() => this.#poll(), MENU_POLL_MS);
    } else {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    this.gamepads.update(pads.map(readingOf));
  }
}

function idOf({ index, id }: Gamepad | GamepadSnapshot): string {
  return `${index} ${id}`;
}

function readingOf(pad: GamepadSnapshot): PadReading {
  return {
    id: idOf(pad),
    buttons: pad.buttons,
    // On an unknown layout only the first two axes are surely a stick. The next may be triggers, at rest at -1.
    axes: pad.mapping === 'standard' ? pad.axes : pad.axes.slice(0, 2),
  };
}
