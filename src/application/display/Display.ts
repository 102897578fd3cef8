import type { Size } from '../../domain/shared/index.ts';

/** Port: the part of the screen that the game may use. Reading a property subscribes to its changes. */
export abstract class Display {
  /** In CSS pixels. */
  abstract readonly size: Size;
  /** Device pixels to a CSS pixel. */
  abstract readonly pixelRatio: number;
  abstract readonly isTouchScreen: boolean;
  abstract readonly prefersReducedMotion: boolean;
  abstract readonly prefersContrast: boolean;
}
