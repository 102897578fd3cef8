import type { Texture } from '../../application/court/Renderer.ts';
import type { Resource, Resources } from '../../application/resources/Resources.ts';
import type { Tint } from '../effects/Effect.ts';
import type { Theme } from '../page/themes.ts';

const TINTS: readonly Tint[] = ['ball', 'left', 'right', 'power'];
const SIZE = 96;

/** A soft spot of light in each of the current theme's colours. */
export class Glows {
  #byTint = new Map<Tint, Resource<Texture>>();

  constructor(private readonly resources: Resources) {}

  useTheme(theme: Theme): Promise<void> {
    this.resources.unload([...this.#byTint.values()]);
    const tints = theme.glow > 0 ? TINTS : [];
    this.#byTint = new Map(tints.map((tint) => [tint, { make: () => glowTexture(theme.colours[tint], theme.glow) }]));
    return this.resources.preload([...this.#byTint.values()]);
  }

  of(tint: Tint): Texture | undefined {
    const resource = this.#byTint.get(tint);
    return resource && this.resources.get(resource);
  }
}

function glowTexture(colour: number, strength: number): Texture {
  const pixels = new Uint8ClampedArray(SIZE * SIZE * 4);
  const fromMiddle = (index: number): number => (2 * index + 1) / SIZE - 1;
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const distance = Math.hypot(fromMiddle(pixel % SIZE), fromMiddle(Math.floor(pixel / SIZE)));
    const opacity = strength * Math.max(0, 1 - distance) ** 2;
    pixels.set([colour >> 16, (colour >> 8) & 0xff, colour & 0xff, 255 * opacity], pixel * 4);
  }
  return { width: SIZE, height: SIZE, pixels };
}
