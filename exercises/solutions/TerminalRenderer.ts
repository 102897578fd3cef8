import type { Brush, Camera, Layers, Renderer } from '../../src/application/display/Renderer.ts';
import { Signal, type Point } from '../../src/domain/shared/index.ts';

export class TerminalRenderer implements Renderer {
  // A terminal never loses its picture.
  readonly lost = new Signal();
  readonly restored = new Signal();

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly show: (screen: string) => void,
  ) {}

  draw({ scale, centre }: Camera, paint: (layers: Layers) => void): void {
    const screen = Array.from({ length: this.rows }, () => Array<string>(this.columns).fill(' '));
    const columnAt = (x: number): number => this.columns / 2 + (x - centre.x) * scale;
    const rowAt = (y: number): number => this.rows / 2 + ((y - centre.y) * scale) / 2;

    const brushOf = (character: string): Brush =>
      boxBrush(({ x, y }, width, height) => {
        for (const row of cells(rowAt(y - height / 2), rowAt(y + height / 2), this.rows)) {
          for (const column of cells(columnAt(x - width / 2), columnAt(x + width / 2), this.columns)) {
            if (screen[row]![column] !== '█') screen[row]![column] = character;
          }
        }
      });

    const dry = boxBrush(nothing);
    paint({ lines: brushOf('·'), glow: dry, trail: dry, sparks: dry, pieces: brushOf('█') });
    this.show(screen.map((row) => row.join('')).join('\n'));
  }
}

/** The cells that a span touches, of those on the screen. */
function cells(from: number, to: number, count: number): number[] {
  const first = Math.max(0, Math.floor(from));
  return Array.from({ length: Math.min(count, Math.ceil(to)) - first }, (_, index) => first + index);
}

function boxBrush(box: (centre: Point, width: number, height: number) => void): Brush {
  const brush: Brush = {
    setColour: () => brush,
    box,
    capsule(from, to, radius) {
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      box(middle, Math.abs(to.x - from.x) + 2 * radius, Math.abs(to.y - from.y) + 2 * radius);
    },
    polygon: nothing,
    line: nothing,
    ring: nothing,
    streak: nothing,
    image: nothing,
  };
  return brush;
}

function nothing(): void {}
