import { keyFor, type KeyValueStore } from './KeyValueStore.ts';

/** Holds the preferences. localStorage answers at once, so the first screen already has the player's theme. */
export class LocalStorageStore implements KeyValueStore {
  async read(name: string): Promise<string | undefined> {
    return localStorage.getItem(keyFor(name)) ?? undefined;
  }

  async update(name: string, change: (text: string | undefined) => string | undefined): Promise<void> {
    const text = change(localStorage.getItem(keyFor(name)) ?? undefined);
    if (text === undefined) localStorage.removeItem(keyFor(name));
    else localStorage.setItem(keyFor(name), text);
  }
}
