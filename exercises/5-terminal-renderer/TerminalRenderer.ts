import type { Camera, Layers, Renderer } from '../../src/application/display/Renderer.ts';
import { Signal } from '../../src/domain/shared/index.ts';

export class TerminalRenderer implements Renderer {
  // A terminal never loses its picture.
  readonly lost = new Signal();
  readonly restored = new Signal();

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly show: (screen: string) => void,
  ) {}

  draw(_camera: Camera, _paint: (layers: Layers) => void): void {
    this.show('TerminalRenderer does not draw yet');
  }
}
