import { Client, MatchMakeError, type Room, type SeatReservation } from 'colyseus.js';
import type { Line, Transport } from '../../application/online/client/Transport.ts';
import type { Farewell } from '../../application/online/protocol/messages.ts';
import { Signal } from '../../domain/signal/Signal.ts';
import { BYTES, farewellFor } from './closeCodes.ts';

const PATIENCE_MS = 6000;

export class ColyseusTransport implements Transport {
  constructor(
    private readonly server: URL,
    private readonly version: string,
  ) {}

  /** Some static hosts answer every address with a page, so the answer has to be the server's own. */
  async isAvailable(): Promise<boolean> {
    try {
      const answer = await fetch(new URL('health', this.server), { signal: AbortSignal.timeout(PATIENCE_MS) });
      return ((await answer.json()) as { game?: unknown }).game === 'ddd-pong';
    } catch {
      return false;
    }
  }

  async connect(room: string): Promise<Line | Farewell> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const joining = this.#join(room, signal);
    const timeUp = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    try {
      const joined = await Promise.race([joining, timeUp]);
      if (joined) return lineTo(joined);
      joining.then((late) => late.leave(false)).catch(() => undefined);
      return 'unreachable';
    } catch (error) {
      return farewellFor((error as { code?: unknown }).code) ?? 'unreachable';
    }
  }

  /**
   * Colyseus's own matchmaking request cannot be aborted. On a dead network a few of those would use up
   * all the connections that a browser allows to one host, and hold back the attempt that could get through.
   */
  async #join(room: string, signal: AbortSignal): Promise<Room> {
    const route = room === 'new' ? 'create/friends' : room === 'quick' ? 'joinOrCreate/quick' : `joinById/${room}`;
    const response = await fetch(new URL(`matchmake/${route}`, this.server), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ version: this.version }),
      signal,
    });
    const answer = (await response.json()) as SeatReservation | { error: string; code: number };
    if ('error' in answer) throw new MatchMakeError(answer.error, answer.code);
    return new Client(this.server.href).consumeSeatReservation(answer);
  }
}

function lineTo(room: Room): Line {
  const line: Line = {
    code: room.roomId,
    received: new Signal(),
    closed: new Signal(),
    send: (bytes) => room.connection.isOpen && room.sendBytes(BYTES, bytes),
    close: () => room.connection.close(),
  };
  room.onMessage(BYTES, (bytes: Uint8Array) => line.received.emit(bytes));
  room.onLeave((code) => line.closed.emit(farewellFor(code) ?? 'lost'));
  return line;
}
