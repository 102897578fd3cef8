import { inject, injectable } from 'inversify';
import { ControlLabels } from '../../application/input/ControlLabels.ts';

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
  }
}

/** Learns what is printed on the keys: all at once where the browser reports the layout, otherwise as they are pressed. */
@injectable()
export class KeyboardLayout {
  constructor(@inject(ControlLabels) labels: ControlLabels) {
    navigator.keyboard?.getLayoutMap?.().then(
      (layout) => layout.forEach((character, key) => labels.learn(key, character)),
      // An embedded page is refused the layout, and learns from presses alone.
      () => undefined,
    );
    addEventListener('keydown', (event) => {
      // Autofill sends a keydown that has no key.
      if (event.code && !event.shiftKey && !event.altKey) labels.learn(event.code, event.key);
    });
  }
}
