import { matchMaker } from '@colyseus/core';
import type { HostedRoom, RoomKind, ServerContext } from './HostedRoom.ts';
import { CLOSE_CODES } from './protocolCodes.ts';

/** An address may hold this many rooms even when few are left. */
const MIN_ROOMS_PER_ADDRESS = 3;

export type Refusal = { readonly code: number; readonly error: string };
export type MatchmakingAnswer = matchMaker.ISeatReservation | Refusal;

export const NO_SUCH_ROOM: Refusal = { code: CLOSE_CODES.gone, error: 'there is no such room' };
export const WRONG_VERSION: Refusal = {
  code: CLOSE_CODES.version,
  error: 'the game and the server are different versions',
};
const SERVER_FULL: Refusal = { code: CLOSE_CODES.busy, error: 'the server is full' };
const TOO_MANY_ROOMS: Refusal = { code: CLOSE_CODES.busy, error: 'too many rooms from this address' };

/** Makes the rooms of this process, and reserves places in them. */
export class InProcessRooms {
  #lastOpening: Promise<unknown> = Promise.resolve();

  constructor(private readonly context: ServerContext) {}

  get hasSpace(): boolean {
    return !this.context.isClosing && this.#freeRooms > 0;
  }

  /** The quick rooms with one player, lowest code first. */
  get waiting(): HostedRoom[] {
    if (this.context.isClosing) return [];
    const rooms = [...this.context.rooms.values()].filter(({ isWaiting }) => isWaiting);
    return rooms.sort((a, b) => (a.roomId < b.roomId ? -1 : 1));
  }

  /** Undefined if the room is not in this process. */
  async join(code: string, version: unknown): Promise<MatchmakingAnswer | undefined> {
    const room = this.context.rooms.get(code);
    if (!room) return undefined;
    if (version !== this.context.version) return WRONG_VERSION;
    return room.endedWith ? NO_SUCH_ROOM : matchMaker.reserveSeatFor(room.listing, {});
  }

  /** Undefined if nobody is waiting for a quick match. */
  async pair(): Promise<matchMaker.ISeatReservation | undefined> {
    const [room] = this.waiting;
    return room && matchMaker.reserveSeatFor(room.listing, {});
  }

  /** One at a time, so that the second of two players who ask together finds the room of the first. */
  open(kind: RoomKind, address: string): Promise<MatchmakingAnswer> {
    const opening = this.#lastOpening.then(
      async () => (kind === 'quick' && (await this.pair())) || this.#create(kind, address),
    );
    this.#lastOpening = opening.catch(() => undefined);
    return opening;
  }

  get #freeRooms(): number {
    return this.context.maxRooms - this.context.rooms.size;
  }

  async #create(kind: RoomKind, creator: string): Promise<MatchmakingAnswer> {
    if (!this.hasSpace) return SERVER_FULL;
    // One address gets half of the rooms at most, the next half of the rest, and so on.
    const owned = [...this.context.rooms.values()].filter((room) => room.creator === creator).length;
    if (owned >= Math.max(this.#freeRooms, MIN_ROOMS_PER_ADDRESS)) return TOO_MANY_ROOMS;
    return matchMaker.reserveSeatFor(await matchMaker.createRoom(kind, { context: this.context, creator }), {});
  }
}
