import type { Tickets } from '../../application/online/client/Tickets.ts';
import { keyFor } from './keyFor.ts';

/** sessionStorage outlasts a reload, and localStorage a closed tab. Each holds only the latest room's token. */
export class StoredTickets implements Tickets {
  #latest = '';

  find(code: string): { token?: string; spareToken?: string } {
    const tokenIn = (ticket: string | null | undefined): string | undefined =>
      ticket?.startsWith(`${code} `) ? ticket.slice(code.length + 1) : undefined;
    const read = (storage: () => Storage): string | undefined =>
      tokenIn(unlessBlocked(() => storage().getItem(keyFor('seat'))));
    return { token: tokenIn(this.#latest) ?? read(() => sessionStorage), spareToken: read(() => localStorage) };
  }

  keep(code: string, token: string): void {
    this.#latest = `${code} ${token}`;
    for (const storage of [() => sessionStorage, () => localStorage])
      unlessBlocked(() => storage().setItem(keyFor('seat'), this.#latest));
  }
}

/** With storage blocked, a lost line can still be redialled, though a reload loses the seat. */
function unlessBlocked<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
