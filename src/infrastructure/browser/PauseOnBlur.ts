import { inject, injectable } from 'inversify';
import { InputSystem } from '../../application/input/InputSystem.ts';
import { CurrentSession } from '../../application/session/CurrentSession.ts';

/** After these the window keeps the focus, but the browser may not report that a key or button came up. */
const EVENTS_THAT_HIDE_RELEASES = ['contextmenu', 'dragstart', 'dragenter', 'fullscreenchange', 'beforeprint'];

/** Pauses play when the window loses the focus, and releases the controls whenever a release could be missed. */
@injectable()
export class PauseOnBlur {
  constructor(@inject(InputSystem) input: InputSystem, @inject(CurrentSession) current: CurrentSession) {
    addEventListener('blur', () => current.interrupt());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) current.interrupt();
    });

    for (const type of EVENTS_THAT_HIDE_RELEASES) {
      addEventListener(type, (event) => {
        // Android sends `contextmenu` for a finger that rests on the court, which must keep its paddle.
        if ((event as PointerEvent).pointerType !== 'touch') input.releaseAll();
      });
    }
    // macOS reports no release for a key that comes up while Command is held.
    for (const type of ['keydown', 'keyup'] as const) {
      addEventListener(type, (event) => {
        if (event.key === 'Meta') input.releaseAll();
      });
    }
  }
}
