import type { JoinRequest } from '../../domain/lobby/index.ts';
import type { Signal } from '../../domain/shared/index.ts';

/** Port: stores the tokens that get a player their seat back, by room code. */
export interface SeatTokenStore {
  readonly savedByOtherTab: Signal<[code: string, token: string]>;
  find(code: string): Pick<JoinRequest, 'token' | 'spareTokens'>;
  save(code: string, token: string): void;
}
