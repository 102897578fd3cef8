import type { Notices } from '../../application/notices/Notices.ts';
import type { CollectionRepository } from '../../domain/shared/index.ts';
import { DamagedDataError, readJson, writeJson, type JsonFormat } from './JsonFormat.ts';
import type { TransactionalStore } from './KeyValueStore.ts';

/** Repository adapter: stores each item as JSON under its own key, so a damaged one does not affect the others. */
export class JsonCollectionRepository<Item> implements CollectionRepository<Item> {
  constructor(
    private readonly format: JsonFormat<Item>,
    private readonly store: TransactionalStore,
    private readonly notices: Notices,
  ) {}

  async findAll(): Promise<Item[]> {
    const { name } = this.format;
    return (await this.store.readAll(`${name} `)).flatMap((text) => {
      try {
        return [readJson(this.format, text)!];
      } catch {
        this.notices.post(`A saved ${name} is damaged or from a newer version. It is left as it is, and not listed.`);
        return [];
      }
    });
  }

  async update(id: string, change: (stored: Item | undefined) => Item | undefined): Promise<void> {
    await this.store.update(`${this.format.name} ${id}`, (text) => {
      const item = change(this.#readUnlessDamaged(text));
      return item && writeJson(this.format, item);
    });
    this.store.preventEviction();
  }

  /** An id is made from the item's contents, so a good copy may take the place of a damaged one. */
  #readUnlessDamaged(text: string | undefined): Item | undefined {
    try {
      return readJson(this.format, text);
    } catch (error) {
      if (error instanceof DamagedDataError) return undefined;
      throw error;
    }
  }
}

/** A factory for the container. */
export function jsonCollection<Item>(format: JsonFormat<Item>) {
  return (store: TransactionalStore, notices: Notices): CollectionRepository<Item> =>
    new JsonCollectionRepository(format, store, notices);
}
