import { injectable } from 'inversify';
import type { Seeds } from '../../application/match/Seeds.ts';

@injectable()
export class RandomSeeds implements Seeds {
  next(): number {
    return crypto.getRandomValues(new Uint32Array(1))[0]!;
  }
}
