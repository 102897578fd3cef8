import { createStore, get, update } from 'idb-keyval';
import { injectable } from 'inversify';
import type { SharedShelf } from '../../application/memory/Shelf.ts';
import { keyFor } from './keyFor.ts';

/** IndexedDB has transactions. localStorage has none, and two tabs could each write over the other. */
@injectable()
export class DatabaseShelf implements SharedShelf {
  readonly #store = createStore('ddd-pong', 'shelf');

  async read(name: string): Promise<string | undefined> {
    return get<string>(keyFor(name), this.#store);
  }

  async update(name: string, change: (text: string | undefined) => string): Promise<void> {
    return update(keyFor(name), change, this.#store);
  }
}
