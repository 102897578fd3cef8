import type { SeatTokenStore } from '../../application/lobby/client/SeatTokenStore.ts';
import { Signal } from '../../domain/shared/index.ts';
import { MAX_SPARE_TOKENS } from '../schemas/requestSchema.ts';
import { keyFor } from './keyFor.ts';
import { unlessBlocked } from './unlessBlocked.ts';

/** sessionStorage outlasts a reload, and localStorage a closed tab. Each holds lines of a room's code and a token, the latest first. */
export class BrowserSeatTokenStore implements SeatTokenStore {
  readonly keptByOtherTab = new Signal<[code: string, token: string]>();
  #own = unlessBlocked(() => sessionStorage.getItem(keyFor('seat'))) ?? '';

  constructor() {
    addEventListener('storage', ({ key, newValue }) => {
      const [code, token] = newValue?.split(/\s/) ?? [];
      if (key === keyFor('seat') && code && token) this.keptByOtherTab.emit(code, token);
    });
  }

  find(code: string): { token?: string; spareTokens?: string[] } {
    const tokensIn = (seatTokens: string[]): string[] =>
      seatTokens.flatMap((ticket) => (ticket.startsWith(`${code} `) ? ticket.slice(code.length + 1) : []));
    return { token: tokensIn([this.#own])[0], spareTokens: tokensIn(this.#ofEveryTab()) };
  }

  keep(code: string, token: string): void {
    this.#own = `${code} ${token}`;
    const seatTokens = [...new Set([this.#own, ...this.#ofEveryTab()])].slice(0, MAX_SPARE_TOKENS);
    unlessBlocked(() => sessionStorage.setItem(keyFor('seat'), this.#own));
    unlessBlocked(() => localStorage.setItem(keyFor('seat'), seatTokens.join('\n')));
  }

  #ofEveryTab(): string[] {
    return unlessBlocked(() => localStorage.getItem(keyFor('seat'))?.split('\n')) ?? [];
  }
}
