import type { Signal } from '../../../domain/shared/index.ts';

/** The token that gets a player their seat back. */
export abstract class SeatTokenStore {
  /** Another tab of this browser has been given a token. */
  abstract readonly keptByOtherTab: Signal<[code: string, token: string]>;

  /** `token` is this tab's own. The spare ones are those of all this browser's tabs, open or closed. */
  abstract find(code: string): { token?: string; spareTokens?: string[] };
  abstract keep(code: string, token: string): void;
}
