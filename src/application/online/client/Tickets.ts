/** The token that gets a player their seat back. */
export abstract class Tickets {
  /** `token` is this tab's own. The spare ones are other tabs', for when one of those was closed. */
  abstract find(code: string): { token?: string; spareTokens?: string[] };
  abstract keep(code: string, token: string): void;
}
