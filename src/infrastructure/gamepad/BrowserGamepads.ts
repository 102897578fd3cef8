import { inject, injectable } from 'inversify';
import { FrameScheduler } from '../../application/session/FrameScheduler.ts';
import { GamepadDetector } from './GamepadDetector.ts';
import { GamepadSlots } from './GamepadSlots.ts';
import { PadFilter } from './PadFilter.ts';
import { readGamepads, type GamepadSnapshot } from './readGamepads.ts';
import type { RumbleMotors } from './Rumble.ts';
import { idOf } from './standardLayout.ts';

/** About as long as a quick press of a button. */
const MENU_POLL_MS = 90;
/** About two seconds of the detector's backlog. */
const MAX_REPLAYED_READINGS = 66;

/**
 * While a pad is plugged in, reads it before each frame, and on a slow timer for the menus, which run no frames.
 * Phaser's gamepad plugin is not used because it throws when a pad is swapped.
 */
@injectable()
export class BrowserGamepads implements RumbleMotors {
  readonly #filter = new PadFilter();
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    @inject(GamepadSlots) private readonly gamepads: GamepadSlots,
    @inject(FrameScheduler) frames: FrameScheduler,
    @inject(GamepadDetector) detector: GamepadDetector,
  ) {
    this.#replay(detector.backlog.splice(0));

    const poll = (): void => this.#poll();
    frames.due.connect(() => {
      if (this.#timer !== undefined) poll();
    });
    addEventListener('gamepadconnected', poll);
    addEventListener('gamepaddisconnected', poll);
    poll();
  }

  vibrate(padId: string, strength: number, ms: number): void {
    const pad = readGamepads().find((candidate) => idOf(candidate.pad) === padId)?.pad;
    const effect = { duration: ms, strongMagnitude: strength, weakMagnitude: strength };
    // The promise rejects for a pad whose motors have no such effect.
    pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
  }

  #replay(backlog: readonly GamepadSnapshot[][]): void {
    for (const pads of backlog) {
      this.gamepads.update(this.#filter.apply(pads));
      // In a long wait, presses after the first were made because nothing seemed to happen.
      if (backlog.length > MAX_REPLAYED_READINGS && this.gamepads.padIdAt(1) !== undefined) return;
    }
  }

  #poll(): void {
    const pads = readGamepads();
    if (pads.length > 0) {
      this.#timer ??= setInterval(() => this.#poll(), MENU_POLL_MS);
    } else {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    this.gamepads.update(this.#filter.apply(pads));
  }
}
