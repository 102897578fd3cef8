import { injectable } from 'inversify';
import type { Shelf } from '../../application/memory/Shelf.ts';
import { keyFor } from './keyFor.ts';

/** localStorage answers at once, so the first screen already has the player's theme. */
@injectable()
export class LocalShelf implements Shelf {
  async read(name: string): Promise<string | undefined> {
    return localStorage.getItem(keyFor(name)) ?? undefined;
  }

  async update(name: string, change: (text: string | undefined) => string): Promise<void> {
    localStorage.setItem(keyFor(name), change(await this.read(name)));
  }
}
