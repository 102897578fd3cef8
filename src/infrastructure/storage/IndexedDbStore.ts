import { createStore, get, promisifyRequest, update } from 'idb-keyval';
import { injectable } from 'inversify';
import type { TransactionalStore } from '../../application/storage/KeyValueStore.ts';
import { keyFor } from './keyFor.ts';

/** IndexedDB has transactions. localStorage has none, and two tabs could each write over the other. */
@injectable()
export class IndexedDbStore implements TransactionalStore {
  readonly #store = createStore('ddd-pong', 'shelf');
  #hasAskedToPersist = false;

  async read(name: string): Promise<string | undefined> {
    return get<string>(keyFor(name), this.#store);
  }

  async update(name: string, change: (text: string | undefined) => string): Promise<void> {
    return update(keyFor(name), change, this.#store);
  }

  async readAll(prefix: string): Promise<string[]> {
    const range = IDBKeyRange.bound(keyFor(prefix), `${keyFor(prefix)}\uffff`);
    return this.#store('readonly', (store) => promisifyRequest(store.getAll(range) as IDBRequest<string[]>));
  }

  async removeIf(name: string, isUnwanted: (text: string) => boolean): Promise<void> {
    await this.#store('readwrite', async (store) => {
      const text = await promisifyRequest(store.get(keyFor(name)) as IDBRequest<string | undefined>);
      if (text !== undefined && isUnwanted(text)) store.delete(keyFor(name));
      await promisifyRequest(store.transaction);
    });
  }

  protect(): void {
    // Firefox asks the player, so once a visit is enough.
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    // Plain HTTP has no storage manager, and a browser may say no.
    navigator.storage?.persist().catch(() => undefined);
  }
}
