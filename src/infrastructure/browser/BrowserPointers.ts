import { inject, injectable } from 'inversify';
import { LastDevice } from '../../application/input/LastDevice.ts';
import { Pointers } from '../../application/input/Pointers.ts';
import { CurrentSession } from '../../application/session/CurrentSession.ts';
import type { Point } from '../../domain/shared/index.ts';
import { Stage } from './Stage.ts';

const COURT = '[role=application]';

/** Mouse, pen and touch, heard across the whole window so that a finger may stray off the court. */
@injectable()
export class BrowserPointers {
  constructor(
    @inject(Stage) stage: HTMLElement,
    @inject(Pointers) pointers: Pointers,
    @inject(LastDevice) lastDevice: LastDevice,
    @inject(CurrentSession) current: CurrentSession,
  ) {
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { left, top, width, height } = stage.getBoundingClientRect();
      return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
    };

    addEventListener('pointerdown', (event) => {
      lastDevice.use(event.pointerType === 'mouse' ? 'mouse' : 'touch');
      if (event.button !== 0 || !isOver(event, COURT) || isOver(event, 'button:not([data-part-of-court])')) return;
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
    addEventListener('touchend', clickBesideOtherFingers);
  }
}

function isOver({ target }: PointerEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** A browser sends no click for a tap while another finger is down. */
function clickBesideOtherFingers(event: TouchEvent): void {
  if (event.touches.length === 0 || !event.cancelable) return;
  for (const { target, clientX, clientY } of event.changedTouches) {
    const control = (target as Element).closest<HTMLElement>('button, label');
    if (!control?.contains(document.elementFromPoint(clientX, clientY))) continue;
    event.preventDefault();
    control.click();
  }
}
