import type { Texture } from '../../application/display/Renderer.ts';
import type { Resource, ResourceCache } from '../../application/display/ResourceCache.ts';
import type { Tint } from '../effects/Effect.ts';
import type { Theme } from '../styles/themes.ts';

const TINTS: readonly Tint[] = ['ball', 'left', 'right', 'power'];
const SIZE = 96;

/** A soft spot of light in each of the current theme's colours. */
export class GlowTextures {
  #byTint = new Map<Tint, Resource<Texture>>();

  constructor(private readonly resources: ResourceCache) {}

  useTheme(theme: Theme): Promise<void> {
    this.resources.unload([...this.#byTint.values()]);
    const tints = theme.glow > 0 ? TINTS : [];
    this.#byTint = new Map(tints.map((tint) => [tint, { create: () => glowTexture(theme.colours[tint], theme.glow) }]));
    return this.resources.preload([...this.#byTint.values()]);
  }

  get(tint: Tint): Texture | undefined {
    const resource = this.#byTint.get(tint);
    return resource && this.resources.get(resource);
  }
}

function glowTexture(colour: number, strength: number): Texture {
  const pixels = new Uint8ClampedArray(SIZE * SIZE * 4);
  const view = new DataView(pixels.buffer);
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const across = (2 * (pixel % SIZE) + 1) / SIZE - 1;
    const down = (2 * Math.floor(pixel / SIZE) + 1) / SIZE - 1;
    const opacity = strength * Math.max(0, 1 - Math.sqrt(across * across + down * down)) ** 2;
    view.setUint32(pixel * 4, (colour << 8) | Math.round(255 * opacity));
  }
  return { width: SIZE, height: SIZE, pixels };
}
