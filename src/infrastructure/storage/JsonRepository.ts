import type { Notices } from '../../application/notices/Notices.ts';
import type { Repository } from '../../domain/shared/index.ts';
import { DamagedDataError, readJson, writeJson, type JsonFormat } from './JsonFormat.ts';
import type { KeyValueStore } from './KeyValueStore.ts';

/** Repository adapter: stores one value as JSON. Damaged text is set aside, and text from a newer version is left alone. */
export class JsonRepository<Value> implements Repository<Value> {
  constructor(
    private readonly format: JsonFormat<Value>,
    private readonly store: KeyValueStore,
    private readonly notices: Notices,
  ) {}

  load(): Promise<Value | undefined> {
    return this.#recovering(async () => readJson(this.format, await this.store.read(this.format.name)));
  }

  update(change: (stored: Value | undefined) => Value): Promise<Value> {
    const { format, store } = this;
    return this.#recovering(async () => {
      let value!: Value;
      await store.update(format.name, (text) => writeJson(format, (value = change(readJson(format, text)))));
      return value;
    });
  }

  async #recovering<Result>(operation: () => Promise<Result>): Promise<Result> {
    try {
      return await operation();
    } catch (error) {
      if (!(error instanceof DamagedDataError)) throw error;
      await this.#setAside(error.text);
      return operation();
    }
  }

  /** The copy comes first: if there is no room for it, the original stays where it is. */
  async #setAside(text: string): Promise<void> {
    const { name } = this.format;
    await this.store.update(`${name} set aside`, (earlier) => (earlier === undefined ? text : `${earlier}\n${text}`));
    // Another tab may have saved good data since.
    await this.store.update(name, (current) => (current === text ? undefined : current));
    this.notices.warn(`Your saved ${name} could not be read. A copy is set aside, and the defaults are back.`);
  }
}
