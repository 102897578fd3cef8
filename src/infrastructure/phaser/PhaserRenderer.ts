import { effect } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import { Display } from '../../application/display/Display.ts';
import { LAYERS, type Camera, type Layer, type Layers, type Renderer } from '../../application/display/Renderer.ts';
import { ResourceCache } from '../../application/display/ResourceCache.ts';
import { Signal } from '../../domain/shared/index.ts';
import { CourtScene } from './bootPhaser.ts';
import { PhaserBrush } from './PhaserBrush.ts';
import { PhaserTextures } from './PhaserTextures.ts';

@injectable()
export class PhaserRenderer implements Renderer {
  readonly lost = new Signal();
  readonly restored = new Signal();
  readonly #layers: Readonly<Record<Layer, PhaserBrush>>;

  constructor(
    @inject(CourtScene) private readonly scene: CourtScene,
    @inject(Display) private readonly display: Display,
    @inject(ResourceCache) resources: ResourceCache,
  ) {
    const textures = new PhaserTextures(scene);
    resources.unloaded.connect((texture) => textures.remove(texture));

    const brushes = LAYERS.map((layer, depth) => [layer, new PhaserBrush(scene, depth, textures)]);
    this.#layers = Object.fromEntries(brushes) as Record<Layer, PhaserBrush>;
    effect(() => this.#fitCanvas());

    scene.game.canvas.addEventListener('contextlost', () => this.lost.emit());
    scene.game.canvas.addEventListener('contextrestored', () => {
      // The textures are canvases too, and were cleared with this one.
      textures.removeAll();
      this.restored.emit();
    });
  }

  draw({ scale, quarterTurns, centre }: Camera, paint: (layers: Layers) => void): void {
    for (const layer of LAYERS) this.#layers[layer].clear();
    paint(this.#layers);

    this.scene.cameras.main
      .setZoom(scale * this.display.pixelRatio)
      .setRotation((quarterTurns * Math.PI) / 2)
      .centerOn(centre.x, centre.y);
    this.scene.game.step(performance.now(), 0);
  }

  /**
   * One canvas pixel to each device pixel, which Phaser does not do. The sizes are even so that
   * the centre spot falls between pixels, and lines measured from it are sharp.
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
