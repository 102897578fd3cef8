import type { FrameScheduler } from '../../application/session/FrameScheduler.ts';
import { Signal } from '../../domain/shared/index.ts';

/** The browser's frames, with their true lengths. Phaser's own loop smooths and caps them. */
export class AnimationFrames implements FrameScheduler {
  readonly due = new Signal<[deltaMs: number]>();
  readonly arrived = new Signal<[deltaMs: number]>();
  #isRequested = false;
  #previousTime: number | undefined;

  request(): void {
    if (this.#isRequested) return;
    this.#isRequested = true;
    requestAnimationFrame(this.#onFrame);
  }

  readonly #onFrame = (time: number): void => {
    const deltaMs = time - (this.#previousTime ?? time);
    this.#isRequested = false;
    this.due.emit(deltaMs);
    this.arrived.emit(deltaMs);
    this.#previousTime = this.#isRequested ? time : undefined;
  };
}
