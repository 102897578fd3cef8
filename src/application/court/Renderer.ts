/** From the back to the front. */
export const LAYERS = ['floor', 'pieces'] as const;

export type Layer = (typeof LAYERS)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Draws on one layer, in court units from the centre spot. */
export interface Brush {
  /** Sets the colour, as 0xRRGGBB, for what is drawn next. */
  dip(colour: number, opacity?: number): Brush;
  box(centre: Point, width: number, height: number): void;
  /** A line with round ends. With both ends in one place, a disc. */
  capsule(from: Point, to: Point, radius: number): void;
  ring(centre: Point, radius: number, thickness: number): void;
}

export interface Camera {
  /** CSS pixels to a court unit. */
  readonly scale: number;
}

/** All that the game asks of an engine in order to be seen. */
export abstract class Renderer {
  /** Replaces the picture with what `paint` draws. */
  abstract draw(camera: Camera, paint: (layers: Readonly<Record<Layer, Brush>>) => void): void;
}
