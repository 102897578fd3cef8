import type { FeatureLoader } from '../../application/navigation/FeatureLoader.ts';
import { readGamepads, type GamepadSnapshot } from './readGamepads.ts';

const POLL_MS = 30;

/** Loads gamepad support when the first pad appears. */
export class GamepadDetector {
  /** What the pads did during the download. Browsers reveal a pad at its first press, which must not be lost. */
  readonly backlog: GamepadSnapshot[][] = [];

  constructor(features: FeatureLoader) {
    const record = (): number => this.backlog.push(readGamepads());
    const load = (): void => {
      record();
      const timer = setInterval(record, POLL_MS);
      void features.add('gamepads').then(() => clearInterval(timer));
    };
    if (readGamepads().length > 0) load();
    else addEventListener('gamepadconnected', load, { once: true });
  }
}
