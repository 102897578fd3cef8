import type { SeedSource } from '../../application/session/SeedSource.ts';

export class RandomSeeds implements SeedSource {
  next(): number {
    return crypto.getRandomValues(new Uint32Array(1))[0]!;
  }
}
