import type { SeatTokenStore } from '../../application/lobby/SeatTokenStore.ts';
import { Signal } from '../../domain/shared/index.ts';

/** The seat tokens that one browser stores for one room: each tab has its own, and can read the others'. */
export class SimulatedBrowser {
  /** The latest first. */
  #tokens: string[] = [];
  readonly #tabs: SeatTokenStore[] = [];

  newTab(): SeatTokenStore {
    let own: string | undefined;
    const tab: SeatTokenStore = {
      savedByOtherTab: new Signal(),
      find: () => ({ token: own, spareTokens: this.#tokens }),
      save: (code, token) => {
        own = token;
        this.#tokens = [...new Set([token, ...this.#tokens])];
        for (const other of this.#tabs) if (other !== tab) other.savedByOtherTab.emit(code, token);
      },
    };
    this.#tabs.push(tab);
    return tab;
  }
}
