import type { Signal } from '../../domain/shared/index.ts';

/** The display's frames. They come only when asked for, so a still screen costs nothing. */
export abstract class FrameScheduler {
  /** Comes just before a frame arrives: the moment for whatever the frame will show but does not run itself. */
  abstract readonly due: Signal<[deltaMs: number]>;
  /** The time since the frame before, or 0 for the first frame after a rest. */
  abstract readonly arrived: Signal<[deltaMs: number]>;

  /** Asks for one more frame. Asking twice is asking once. */
  abstract request(): void;
}
