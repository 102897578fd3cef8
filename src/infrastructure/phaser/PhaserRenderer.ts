import { inject, injectable } from 'inversify';
import { Scene } from 'phaser';
import { Display } from '../../application/court/Display.ts';
import { LAYERS, type Brush, type Camera, type Layer, type Renderer } from '../../application/court/Renderer.ts';
import { PhaserBrush } from './PhaserBrush.ts';

@injectable()
export class PhaserRenderer implements Renderer {
  readonly #layers: Readonly<Record<Layer, PhaserBrush>>;

  constructor(
    @inject(Scene) private readonly scene: Scene,
    @inject(Display) private readonly display: Display,
  ) {
    const brushes = LAYERS.map((layer, depth) => [layer, new PhaserBrush(scene, depth)]);
    this.#layers = Object.fromEntries(brushes) as Record<Layer, PhaserBrush>;
    this.#fitCanvas();
    display.changed.connect(() => this.#fitCanvas());
  }

  draw({ scale }: Camera, paint: (layers: Readonly<Record<Layer, Brush>>) => void): void {
    for (const layer of LAYERS) this.#layers[layer].clear();
    paint(this.#layers);

    this.scene.cameras.main.setZoom(scale * this.display.pixelRatio).centerOn(0, 0);
    this.scene.game.step(performance.now(), 0);
  }

  /**
   * One canvas pixel to each device pixel, which Phaser does not see to. The counts are even so that
   * the centre spot falls between pixels, where lines drawn from it are sharp.
   */
  #fitCanvas(): void {
    const { size, pixelRatio } = this.display;
    const evenPixels = (length: number): number => 2 * Math.ceil((length * pixelRatio) / 2);
    const { canvas, scale } = this.scene.game;

    scale.resize(evenPixels(size.width), evenPixels(size.height));
    canvas.style.width = `${canvas.width / pixelRatio}px`;
    canvas.style.height = `${canvas.height / pixelRatio}px`;
  }
}
