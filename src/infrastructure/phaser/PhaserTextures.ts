import type { Scene } from 'phaser';
import type { Texture } from '../../application/display/Renderer.ts';

/** Phaser.Textures.FilterMode.NEAREST */
const NEAREST = 1;

/** Registers each of the game's textures with Phaser, the first time that it is drawn. */
export class PhaserTextures {
  readonly #keys = new Map<object, string>();
  #count = 0;

  constructor(private readonly scene: Scene) {}

  keyOf(texture: Texture): string {
    return this.#keys.get(texture) ?? this.#add(texture);
  }

  remove(texture: object): void {
    const key = this.#keys.get(texture);
    if (key) this.scene.textures.remove(key);
    this.#keys.delete(texture);
  }

  removeAll(): void {
    for (const texture of this.#keys.keys()) this.remove(texture);
  }

  #add(texture: Texture): string {
    const key = `texture ${this.#count++}`;
    const canvas = this.scene.textures.createCanvas(key, texture.width, texture.height)!;
    canvas.putData(new ImageData(texture.pixels, texture.width), 0, 0);
    // A glow is too soft to show its pixels, and smoothing is slow without a GPU.
    canvas.setFilter(NEAREST);
    this.#keys.set(texture, key);
    return key;
  }
}
