import type { Signal } from '../../domain/shared/index.ts';

/** Port: the display's frames. They come only on request, so a still screen costs nothing. */
export abstract class FrameScheduler {
  /** Emitted just before `arrived`, for input that has to be polled. */
  abstract readonly due: Signal<[deltaMs: number]>;
  /** With the time since the frame before, or 0 if that was not requested. */
  abstract readonly arrived: Signal<[deltaMs: number]>;

  /** Asks for one more frame. A second call before it comes changes nothing. */
  abstract request(): void;
}
