import { inject, injectable } from 'inversify';
import { InputSystem } from '../../application/input/InputSystem.ts';
import { CurrentSession } from '../../application/session/CurrentSession.ts';
import type { Point } from '../../domain/shared/index.ts';
import { CanvasHost } from './CanvasHost.ts';
import { PointerDevice } from './PointerDevice.ts';

const COURT = '[role=application]';

/** Passes mouse, pen and touch events to the PointerDevice. It listens on the window, so a finger can leave the court. */
@injectable()
export class PointerEvents {
  constructor(
    @inject(CanvasHost) stage: HTMLElement,
    @inject(PointerDevice) pointers: PointerDevice,
    @inject(InputSystem) input: InputSystem,
    @inject(CurrentSession) current: CurrentSession,
  ) {
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { left, top, width, height } = stage.getBoundingClientRect();
      return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
    };

    addEventListener('pointerdown', (event) => {
      pointers.kind = event.pointerType === 'mouse' ? 'mouse' : 'touch';
      input.markUsed(pointers);
      const isOnCourt = isOver(event, COURT) && !isOver(event, 'button:not([data-part-of-court])');
      if (event.button !== 0 || !isOnCourt || !current.takesInput) return;
      pointers.press(event.pointerId, pointOf(event));
      current.session?.start?.();
    });

    addEventListener('pointermove', (event) => {
      if (!current.isPlaying) return;
      if (event.pointerType !== 'mouse' || event.buttons !== 0) pointers.drag(event.pointerId, pointOf(event));
      else if (isOver(event, COURT)) pointers.hover(pointOf(event));
    });

    addEventListener('pointerup', ({ pointerId }) => pointers.lift(pointerId));
    addEventListener('pointercancel', ({ pointerId }) => pointers.cancel(pointerId));
    addEventListener('touchend', clickWhileOtherFingersAreDown);
  }
}

function isOver({ target }: PointerEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** A browser sends no click for a tap while another finger is down. */
function clickWhileOtherFingersAreDown(event: TouchEvent): void {
  if (event.touches.length === 0 || !event.cancelable) return;
  for (const { target, clientX, clientY } of event.changedTouches) {
    const control = (target as Element).closest<HTMLElement>('button, label');
    if (!control?.contains(document.elementFromPoint(clientX, clientY))) continue;
    event.preventDefault();
    control.click();
  }
}
