import type { ReadonlyGame } from '../../domain/game/index.ts';
import type { Point, Side, Size } from '../../domain/shared/index.ts';
import { loneHumanIn, type MatchSetup } from '../setup/MatchSetup.ts';
import type { Display } from './Display.ts';

/** Room around the court for its lines and their glow, as a share of the display's shorter side. */
const MARGIN = 0.025;

/** An arena's obstacles would cover the score, so it goes in strips above and below the court. In court units. */
export const SCORE_STRIP = 34;

/** On a display taller than it is wide the court stands upright, with the player at the bottom. */
export function sideAtBottom(setup: MatchSetup, { size }: Display): Side | undefined {
  return size.height > size.width ? (loneHumanIn(setup) ?? 'left') : undefined;
}

export function layoutOf({ game, setup }: { game: ReadonlyGame; setup: MatchSetup }, display: Display): CourtLayout {
  return new CourtLayout(game.rules.court, game.arena !== undefined, setup, display);
}

/** Where the court is on the display: centred, and as large as fits. */
export class CourtLayout {
  readonly bottom: Side | undefined;
  /** Clockwise. */
  readonly quarterTurns: -1 | 0 | 1;
  /** CSS pixels to a court unit. */
  readonly scale: number;
  /** In CSS pixels, after the rotation. */
  readonly displayedSize: Size;
  readonly #pixelsPerUnit: number;

  constructor(
    readonly court: Size,
    readonly hasScoreStrips: boolean,
    setup: MatchSetup,
    display: Display,
  ) {
    this.bottom = sideAtBottom(setup, display);
    this.quarterTurns = this.bottom ? (this.bottom === 'left' ? -1 : 1) : 0;

    const { size, pixelRatio } = display;
    const { width, height } = this.bottom ? { width: court.height, height: court.width } : court;
    const margins = 2 * MARGIN * Math.min(size.width, size.height);
    const strips = hasScoreStrips ? 2 * SCORE_STRIP : 0;
    this.scale = Math.min((size.width - margins) / width, (size.height - margins) / (height + strips));
    this.displayedSize = { width: width * this.scale, height: height * this.scale };
    this.#pixelsPerUnit = this.scale * pixelRatio;
  }

  /** From CSS pixels, measured from the display's centre. */
  toCourt(point: Point): Point {
    return rotate(point, -this.quarterTurns, 1 / this.scale);
  }

  toDisplay(point: Point): Point {
    return rotate(point, this.quarterTurns, this.scale);
  }

  /** A point of a symbol that is drawn at `origin`, and is not rotated with the court. */
  unrotated(origin: Point, offset: Point, size: number): Point {
    const { x, y } = rotate(offset, -this.quarterTurns, size);
    return { x: origin.x + x, y: origin.y + y };
  }

  /** The nearest length that is a whole number of device pixels, and at least one, so that lines are sharp. */
  snapToPixels(units: number): number {
    return Math.max(1, Math.round(units * this.#pixelsPerUnit)) / this.#pixelsPerUnit;
  }
}

function rotate({ x, y }: Point, quarterTurns: number, scale: number): Point {
  return quarterTurns === 0
    ? { x: x * scale, y: y * scale }
    : { x: -y * quarterTurns * scale, y: x * quarterTurns * scale };
}
