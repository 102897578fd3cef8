import { GameObjects, type Scene } from 'phaser';
import type { Brush, Point } from '../../application/court/Renderer.ts';

/** One layer of the picture. */
export class PhaserBrush implements Brush {
  readonly #graphics: GameObjects.Graphics;
  #colour = 0;
  #opacity = 1;

  constructor(scene: Scene, depth: number) {
    this.#graphics = scene.add.existing(new GameObjects.Graphics(scene)).setDepth(depth);
  }

  clear(): void {
    this.#graphics.clear();
  }

  dip(colour: number, opacity = 1): Brush {
    this.#colour = colour;
    this.#opacity = opacity;
    this.#graphics.fillStyle(colour, opacity);
    return this;
  }

  box({ x, y }: Point, width: number, height: number): void {
    this.#graphics.fillRect(x - width / 2, y - height / 2, width, height);
  }

  capsule(from: Point, to: Point, radius: number): void {
    const across = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
    this.#graphics
      .beginPath()
      .arc(from.x, from.y, radius, across, across + Math.PI)
      .arc(to.x, to.y, radius, across - Math.PI, across)
      .fillPath();
  }

  ring({ x, y }: Point, radius: number, thickness: number): void {
    this.#graphics.lineStyle(thickness, this.#colour, this.#opacity).strokeCircle(x, y, radius);
  }
}
