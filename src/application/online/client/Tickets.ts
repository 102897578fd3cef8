/** The token that gets a player their seat back. */
export abstract class Tickets {
  /** `token` is this tab's own. `spareToken` is the last that any tab had, for when that one was closed. */
  abstract find(code: string): { token?: string; spareToken?: string };
  abstract keep(code: string, token: string): void;
}
