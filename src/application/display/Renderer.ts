import type { Point, Signal, Size } from '../../domain/shared/index.ts';

/** From the back to the front. */
export const LAYERS = ['lines', 'glow', 'trail', 'sparks', 'pieces'] as const;

export type Layer = (typeof LAYERS)[number];

export interface Texture extends Size {
  /** Red, green, blue and alpha for each pixel, row by row. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
}

export interface StreakEnd extends Point {
  readonly radius: number;
  readonly opacity: number;
}

/** Draws on one layer, in court units from the centre spot. */
export interface Brush {
  /** Sets the colour, as 0xRRGGBB, for what is drawn next. */
  setColour(colour: number, opacity?: number): Brush;
  box(centre: Point, width: number, height: number): void;
  /** A line with round ends. With both ends in one place, a disc. */
  capsule(from: Point, to: Point, radius: number): void;
  /** Fills the outlines by the non-zero winding rule. */
  polygon(outlines: readonly (readonly Point[])[]): void;
  /** Joins the points with lines. */
  line(points: readonly Point[], thickness: number, isClosed?: boolean): void;
  ring(centre: Point, radius: number, thickness: number): void;
  /** A line whose width and opacity change from one end to the other. */
  streak(from: StreakEnd, to: StreakEnd): void;
  image(texture: Texture, centre: Point, size: Size, opacity: number): void;
}

export type Layers = Readonly<Record<Layer, Brush>>;

export interface Camera {
  /** CSS pixels to a court unit. */
  readonly scale: number;
  readonly quarterTurns: number;
  /** The place on the court that is in the middle of the display. */
  readonly centre: Point;
}

/** Port: all that the game needs from a graphics engine. */
export abstract class Renderer {
  /** Emitted when the graphics context is lost. Nothing shows until it is restored. */
  abstract readonly lost: Signal;
  abstract readonly restored: Signal;

  /** Clears the display, and shows what `paint` draws. */
  abstract draw(camera: Camera, paint: (layers: Layers) => void): void;
}
