import { inject, injectable } from 'inversify';
import { LastDevice } from '../../application/controls/LastDevice.ts';
import { Pointers } from '../../application/controls/Pointers.ts';
import type { Point } from '../../application/court/Renderer.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Stage } from './Stage.ts';

/** Mouse, pen and touch, heard across the whole window so that a finger may stray off the court. */
@injectable()
export class BrowserPointers {
  constructor(
    @inject(Stage) stage: HTMLElement,
    @inject(Pointers) pointers: Pointers,
    @inject(LastDevice) lastDevice: LastDevice,
    @inject(ScreenFlow) screens: ScreenFlow,
    @inject(MatchHost) host: MatchHost,
  ) {
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { left, top, width, height } = stage.getBoundingClientRect();
      return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
    };

    addEventListener('pointerdown', (event) => {
      lastDevice.use(event.pointerType === 'mouse' ? 'mouse' : 'touch');
      const isOnButton = event.target instanceof Element && event.target.closest('button:not([data-part-of-court])');
      if (screens.current !== 'match' || event.button !== 0 || isOnButton) return;
      pointers.press(event.pointerId, pointOf(event));
      host.start();
    });

    addEventListener('pointermove', (event) => {
      if (!host.isPlaying) return;
      if (event.pointerType === 'mouse' && event.buttons === 0) pointers.hover(pointOf(event));
      else pointers.drag(event.pointerId, pointOf(event));
    });

    addEventListener('pointerup', ({ pointerId }) => pointers.lift(pointerId));
    addEventListener('pointercancel', ({ pointerId }) => pointers.cancel(pointerId));
  }
}
