import type { CloseReason } from '../../application/lobby/messages.ts';

/** The only Colyseus message type that the game uses. It carries the bytes of `wireMessages`. */
export const GAME_MESSAGE = 0;

/** As WebSocket close codes, and as the codes of matchmaking errors. */
export const CLOSE_CODES: Readonly<Record<CloseReason, number>> = {
  closed: 4000,
  lost: 4101,
  full: 4102,
  busy: 4103,
  version: 4104,
  replaced: 4105,
  misbehaved: 4106,
  roomUnreachable: 4107,
  moved: 4108,
  gone: 4212,
};

export function closeReasonOf(code: unknown): CloseReason | undefined {
  return (Object.keys(CLOSE_CODES) as CloseReason[]).find((reason) => CLOSE_CODES[reason] === code);
}
