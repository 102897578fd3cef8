import { Client, MatchMakeError, type Room, type SeatReservation } from '@colyseus/sdk';
import type { DisconnectReason } from '../../application/lobby/messages.ts';
import { Signal } from '../../domain/shared/index.ts';
import type { ClientSocket, SocketConnector } from '../netcode/client/ClientSocket.ts';
import type { RoomAddressStore } from '../storage/RoomAddressStore.ts';
import { closeReasonOf, GAME_MESSAGE } from './protocolCodes.ts';

const TIMEOUT_MS = 6000;

/** Leaves time to ask the site as well, which knows whether a silent process has died. */
const OWN_PROCESS_TIMEOUT_MS = 3000;

type MatchmakingAnswer = SeatReservation | { readonly error: string; readonly code: number };

interface Health {
  readonly game?: unknown;
  readonly version?: unknown;
}

export class ColyseusConnector implements SocketConnector {
  constructor(
    private readonly server: URL,
    private readonly version: string,
    private readonly addresses: RoomAddressStore,
  ) {}

  /** Some static hosts answer every address with a page, so the answer has to be the server's own. */
  async isAvailable(): Promise<boolean> {
    return (await this.#health())?.game === 'ddd-pong';
  }

  async connect(room: string): Promise<ClientSocket | DisconnectReason> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const joining = this.#join(room, signal);
    const timeUp = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    try {
      const joined = await Promise.race([joining, timeUp]);
      if (joined) return joined;
      joining.then((late) => late.close()).catch(() => undefined);
      return 'unreachable';
    } catch (error) {
      const reason = closeReasonOf((error as { code?: unknown }).code) ?? 'unreachable';
      const isJoin = room !== 'new' && room !== 'quick';
      // If the site has this same version, a reload cannot help.
      return reason === 'version' && isJoin && (await this.#health())?.version === this.version
        ? 'roomVersion'
        : reason;
    }
  }

  async #join(room: string, signal: AbortSignal): Promise<ClientSocket> {
    const route = room === 'new' ? 'create/friends' : room === 'quick' ? 'joinOrCreate/quick' : `joinById/${room}`;
    const answer = (await this.#askOwnProcess(room, route)) ?? (await this.#ask(this.server, route, signal));
    if ('error' in answer) throw new MatchMakeError(answer.error, answer.code);
    if (answer.publicAddress) this.addresses.save(answer.roomId, answer.publicAddress);
    return socketOf(await new Client(this.server.href).consumeSeatReservation(answer));
  }

  /** A proxy sends the site's requests to no process that is stopping, but each still answers at its own address. */
  async #askOwnProcess(room: string, route: string): Promise<MatchmakingAnswer | undefined> {
    const address = this.addresses.find(room);
    if (address === undefined) return undefined;
    const base = `${this.server.protocol}//${address.replace(/\/?$/, '/')}`;
    return this.#ask(base, route, AbortSignal.timeout(OWN_PROCESS_TIMEOUT_MS)).catch(() => undefined);
  }

  /**
   * Colyseus's own matchmaking request has no time limit. On a dead network a few of those would use up
   * all the connections that a browser allows to one host, and block the attempt that could get through.
   */
  async #ask(base: URL | string, route: string, signal: AbortSignal): Promise<MatchmakingAnswer> {
    const response = await fetch(new URL(`matchmake/${route}`, base), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ version: this.version }),
      signal,
    });
    if (!response.ok) throw new Error(`matchmaking answered ${response.status}`);
    return (await response.json()) as MatchmakingAnswer;
  }

  async #health(): Promise<Health | undefined> {
    try {
      const answer = await fetch(new URL('health', this.server), { signal: AbortSignal.timeout(TIMEOUT_MS) });
      return (await answer.json()) as Health;
    } catch {
      return undefined;
    }
  }
}

function socketOf(room: Room): ClientSocket {
  const socket: ClientSocket = {
    code: room.roomId,
    received: new Signal(),
    closed: new Signal(),
    send: (bytes) => room.connection.isOpen && room.sendBytes(GAME_MESSAGE, bytes),
    close: () => room.connection.close(),
  };
  // ReconnectingConnection does this, with the seat's own token.
  room.reconnection.enabled = false;
  room.onMessage(GAME_MESSAGE, (bytes: Uint8Array) => socket.received.emit(bytes));
  room.onLeave((code) => socket.closed.emit(closeReasonOf(code) ?? 'lost'));
  return socket;
}
