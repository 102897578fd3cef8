import type { Size } from '../../domain/geometry/Size.ts';
import type { Display } from './Display.ts';

/** Room around the court for its lines and their glow, as a share of the display's shorter side. */
const MARGIN = 0.025;

/** How a court sits on a display: in the middle, and as large as fits. */
export class CourtLayout {
  /** CSS pixels to a court unit. */
  readonly scale: number;
  readonly #pixelsPerUnit: number;

  constructor(
    readonly court: Size,
    { size, pixelRatio }: Display,
  ) {
    const margins = 2 * MARGIN * Math.min(size.width, size.height);
    this.scale = Math.min((size.width - margins) / court.width, (size.height - margins) / court.height);
    this.#pixelsPerUnit = this.scale * pixelRatio;
  }

  /** The nearest length that is a whole number of device pixels, and at least one, so that lines are sharp. */
  sharp(units: number): number {
    return Math.max(1, Math.round(units * this.#pixelsPerUnit)) / this.#pixelsPerUnit;
  }
}
