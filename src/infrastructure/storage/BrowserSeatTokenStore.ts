import type { SeatTokenStore } from '../../application/lobby/SeatTokenStore.ts';
import { Signal } from '../../domain/shared/index.ts';
import { MAX_SPARE_TOKENS } from '../schemas/requestSchema.ts';
import { ignoreBlockedStorage } from './ignoreBlockedStorage.ts';
import { storageKeyFor } from './KeyValueStore.ts';

/**
 * This tab's token is in sessionStorage, which survives a reload. All tabs' tokens are in localStorage, which survives
 * a closed tab. An entry is one line with a room's code and a token, and the latest comes first.
 */
export class BrowserSeatTokenStore implements SeatTokenStore {
  readonly savedByOtherTab = new Signal<[code: string, token: string]>();
  #ownEntry = ignoreBlockedStorage(() => sessionStorage.getItem(storageKeyFor('seat'))) ?? '';

  constructor() {
    addEventListener('storage', ({ key, newValue }) => {
      const [code, token] = newValue?.split(/\s/) ?? [];
      if (key === storageKeyFor('seat') && code && token) this.savedByOtherTab.emit(code, token);
    });
  }

  find(code: string): { token?: string; spareTokens?: string[] } {
    const tokensIn = (entries: string[]): string[] =>
      entries.flatMap((entry) => (entry.startsWith(`${code} `) ? entry.slice(code.length + 1) : []));
    return { token: tokensIn([this.#ownEntry])[0], spareTokens: tokensIn(this.#entriesOfAllTabs()) };
  }

  save(code: string, token: string): void {
    this.#ownEntry = `${code} ${token}`;
    const entries = [...new Set([this.#ownEntry, ...this.#entriesOfAllTabs()])].slice(0, MAX_SPARE_TOKENS);
    ignoreBlockedStorage(() => sessionStorage.setItem(storageKeyFor('seat'), this.#ownEntry));
    ignoreBlockedStorage(() => localStorage.setItem(storageKeyFor('seat'), entries.join('\n')));
  }

  #entriesOfAllTabs(): string[] {
    return ignoreBlockedStorage(() => localStorage.getItem(storageKeyFor('seat'))?.split('\n')) ?? [];
  }
}
