import type { TransactionalStore } from './KeyValueStore.ts';

/** A store that lasts as long as the process, for tests and for programs with no browser. */
export class InMemoryStore implements TransactionalStore {
  constructor(readonly texts: Record<string, string> = {}) {}

  async read(name: string): Promise<string | undefined> {
    return this.texts[name];
  }

  async update(name: string, change: (text: string | undefined) => string | undefined): Promise<void> {
    const text = change(this.texts[name]);
    if (text === undefined) delete this.texts[name];
    else this.texts[name] = text;
  }

  async readAll(prefix: string): Promise<string[]> {
    return Object.entries(this.texts).flatMap(([name, text]) => (name.startsWith(prefix) ? text : []));
  }

  preventEviction(): void {}
}
