import type { SeatTokenStore } from '../../application/lobby/client/SeatTokenStore.ts';
import { Signal } from '../../domain/shared/index.ts';

/** The seat tokens that one browser stores for one room: each tab has its own, and can read the others'. */
export class SimulatedBrowser {
  /** The latest first. */
  #tokens: string[] = [];
  readonly #tabs: SeatTokenStore[] = [];

  newTab(): SeatTokenStore {
    let own: string | undefined;
    const tab: SeatTokenStore = {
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
