import { storageKeyFor, type KeyValueStore } from './KeyValueStore.ts';

/** Holds the preferences. localStorage answers at once, so the first screen already has the player's theme. */
export class LocalStorageStore implements KeyValueStore {
  async read(name: string): Promise<string | undefined> {
    return localStorage.getItem(storageKeyFor(name)) ?? undefined;
  }

  async update(name: string, change: (text: string | undefined) => string | undefined): Promise<void> {
    const text = change(localStorage.getItem(storageKeyFor(name)) ?? undefined);
    if (text === undefined) localStorage.removeItem(storageKeyFor(name));
    else localStorage.setItem(storageKeyFor(name), text);
  }
}
