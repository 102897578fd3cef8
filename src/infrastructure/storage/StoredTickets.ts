import type { Tickets } from '../../application/online/client/Tickets.ts';
import { MOST_SPARE_TOKENS } from '../../application/online/protocol/messages.ts';
import { Signal } from '../../domain/signal/Signal.ts';
import { keyFor } from './keyFor.ts';
import { unlessBlocked } from './unlessBlocked.ts';

/** sessionStorage outlasts a reload, and localStorage a closed tab. Each holds lines of a room's code and a token, the latest first. */
export class StoredTickets implements Tickets {
  readonly keptByOtherTab = new Signal<[code: string, token: string]>();
  #own = unlessBlocked(() => sessionStorage.getItem(keyFor('seat'))) ?? '';

  constructor() {
    addEventListener('storage', ({ key, newValue }) => {
      const [code, token] = newValue?.split(/\s/) ?? [];
      if (key === keyFor('seat') && code && token) this.keptByOtherTab.emit(code, token);
    });
  }

  find(code: string): { token?: string; spareTokens?: string[] } {
    const tokensIn = (tickets: string[]): string[] =>
      tickets.flatMap((ticket) => (ticket.startsWith(`${code} `) ? ticket.slice(code.length + 1) : []));
    return { token: tokensIn([this.#own])[0], spareTokens: tokensIn(this.#ofEveryTab()) };
  }

  keep(code: string, token: string): void {
    this.#own = `${code} ${token}`;
    const tickets = [...new Set([this.#own, ...this.#ofEveryTab()])].slice(0, MOST_SPARE_TOKENS);
    unlessBlocked(() => sessionStorage.setItem(keyFor('seat'), this.#own));
    unlessBlocked(() => localStorage.setItem(keyFor('seat'), tickets.join('\n')));
  }

  #ofEveryTab(): string[] {
    return unlessBlocked(() => localStorage.getItem(keyFor('seat'))?.split('\n')) ?? [];
  }
}
