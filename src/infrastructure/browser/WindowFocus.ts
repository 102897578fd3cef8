import { inject, injectable } from 'inversify';
import { InputSystem } from '../../application/controls/InputSystem.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';

/** Stops play when the player looks away. */
@injectable()
export class WindowFocus {
  constructor(@inject(InputSystem) input: InputSystem, @inject(MatchHost) host: MatchHost) {
    addEventListener('blur', () => host.interrupt());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) host.interrupt();
    });
    // macOS reports no release for a key that comes up while Command is held.
    addEventListener('keyup', (event) => {
      if (event.key === 'Meta') input.releaseAll();
    });
  }
}
