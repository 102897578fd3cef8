import { Signal } from '../../../domain/signal/Signal.ts';
import type { Tickets } from '../client/Tickets.ts';

/** The seat tokens that one browser stores for one room: each tab has its own, and can read the others'. */
export class SimulatedBrowser {
  /** The latest first. */
  #tokens: string[] = [];
  readonly #tabs: Tickets[] = [];

  newTab(): Tickets {
    let own: string | undefined;
    const tab: Tickets = {
      keptByOtherTab: new Signal(),
      find: () => ({ token: own, spareTokens: this.#tokens }),
      keep: (code, token) => {
        own = token;
        this.#tokens = [...new Set([token, ...this.#tokens])];
        for (const other of this.#tabs) if (other !== tab) other.keptByOtherTab.emit(code, token);
      },
    };
    this.#tabs.push(tab);
    return tab;
  }
}
