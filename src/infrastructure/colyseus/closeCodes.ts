import type { CloseReason } from '../../application/lobby/protocol/messages.ts';

/** The one kind of Colyseus message that is used. What is inside is the application's business. */
export const BYTES = 0;

/** As WebSocket close codes, and as the codes of matchmaking errors. */
export const CODES: Readonly<Record<CloseReason, number>> = {
  closed: 4000,
  lost: 4101,
  full: 4102,
  busy: 4103,
  version: 4104,
  replaced: 4105,
  misbehaved: 4106,
  roomUnreachable: 4107,
  moved: 4108,
  // Colyseus's own, for a room that it cannot find.
  gone: 4212,
};

export function farewellFor(code: unknown): CloseReason | undefined {
  return (Object.keys(CODES) as CloseReason[]).find((why) => CODES[why] === code);
}
