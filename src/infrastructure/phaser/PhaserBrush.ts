import { GameObjects, type Scene } from 'phaser';
import type { Brush, StreakEnd, Texture } from '../../application/display/Renderer.ts';
import type { Point, Size } from '../../domain/shared/index.ts';
import type { PhaserTextures } from './PhaserTextures.ts';

/** Draws one layer with a Phaser Graphics object and a pool of images. */
export class PhaserBrush implements Brush {
  readonly #graphics: GameObjects.Graphics;
  /** Reused from frame to frame. */
  readonly #images: GameObjects.Image[] = [];
  #imagesInUse = 0;
  #colour = 0;
  #opacity = 1;

  constructor(
    private readonly scene: Scene,
    private readonly depth: number,
    private readonly textures: PhaserTextures,
  ) {
    this.#graphics = scene.add.existing(new GameObjects.Graphics(scene)).setDepth(depth);
  }

  clear(): void {
    this.#graphics.clear();
    for (const image of this.#images) image.setVisible(false);
    this.#imagesInUse = 0;
  }

  setColour(colour: number, opacity = 1): Brush {
    this.#colour = colour;
    this.#opacity = opacity;
    this.#graphics.fillStyle(colour, opacity);
    return this;
  }

  box({ x, y }: Point, width: number, height: number): void {
    this.#graphics.fillRect(x - width / 2, y - height / 2, width, height);
  }

  capsule(from: Point, to: Point, radius: number): void {
    const normal = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
    this.#graphics
      .beginPath()
      .arc(from.x, from.y, radius, normal, normal + Math.PI)
      .arc(to.x, to.y, radius, normal - Math.PI, normal)
      .fillPath();
  }

  polygon(outlines: readonly (readonly Point[])[]): void {
    this.#graphics.beginPath();
    for (const points of outlines) this.#addPath(points);
    this.#graphics.fillPath();
  }

  line(points: readonly Point[], thickness: number, isClosed = false): void {
    this.#graphics.lineStyle(thickness, this.#colour, this.#opacity).beginPath();
    this.#addPath(points);
    if (isClosed) this.#graphics.closePath();
    this.#graphics.strokePath();
  }

  #addPath(points: readonly Point[]): void {
    points.forEach(({ x, y }, index) => (index === 0 ? this.#graphics.moveTo(x, y) : this.#graphics.lineTo(x, y)));
  }

  ring({ x, y }: Point, radius: number, thickness: number): void {
    this.#graphics.lineStyle(thickness, this.#colour, this.#opacity).strokeCircle(x, y, radius);
  }

  streak(from: StreakEnd, to: StreakEnd): void {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length === 0) return;
    const normal = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
    const stops = [from, to].map(({ opacity }) => ({ color: this.#colour, alpha: opacity * this.#opacity }));

    this.#graphics
      .fillLinearGradient(from.x, from.y, to.x, to.y, stops)
      .beginPath()
      .moveTo(from.x + normal.x * from.radius, from.y + normal.y * from.radius)
      .lineTo(to.x + normal.x * to.radius, to.y + normal.y * to.radius)
      .lineTo(to.x - normal.x * to.radius, to.y - normal.y * to.radius)
      .lineTo(from.x - normal.x * from.radius, from.y - normal.y * from.radius)
      .fillPath()
      .fillStyle(this.#colour, this.#opacity);
  }

  image(texture: Texture, { x, y }: Point, { width, height }: Size, opacity: number): void {
    const key = this.textures.keyOf(texture);
    const image = (this.#images[this.#imagesInUse++] ??= this.scene.add
      .existing(new GameObjects.Image(this.scene, 0, 0, key))
      .setDepth(this.depth));

    if (image.texture.key !== key) image.setTexture(key);
    image.setPosition(x, y).setDisplaySize(width, height).setAlpha(opacity).setVisible(true);
  }
}
