import { injectable } from 'inversify';
import type { KeyValueStore } from '../../application/storage/KeyValueStore.ts';
import { keyFor } from './keyFor.ts';

/** localStorage answers at once, so the first screen already has the player's theme. */
@injectable()
export class LocalStorageStore implements KeyValueStore {
  async read(name: string): Promise<string | undefined> {
    return localStorage.getItem(keyFor(name)) ?? undefined;
  }

  async update(name: string, change: (text: string | undefined) => string): Promise<void> {
    localStorage.setItem(keyFor(name), change(await this.read(name)));
  }
}
